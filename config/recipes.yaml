# Systems, by target. A step reads the one before it unless it names an `input`. config/README.md lists the
# steps. `baseline`, `fudan`, `graft` and `cuni-auto` follow from a target's data, and need no entry here.
recipes:
  # Rosa and Mareček (2018), with their published weights.
  cuni:
    # Section 3.1: the target's own parser, and two delexicalized ones.
    hy:
      tokens: &own_tokenizer {do: tokenize, model: {data: sample}}
      tags: &own_tagger {do: tag, model: {data: sample}}
      target: &own_parser {do: parse, model: {data: sample, vectors: true}}
      lv: {do: parse, input: tags, model: {data: lv_lvtb, delexicalized: true}}
      et: {do: parse, input: tags, model: {data: et_edt, delexicalized: true}}
      trees: {do: combine, weights: {target: 0.57, lv: 0.56, et: 0.51}}
      corrected: {do: correct, lexicon: [unimorph-2018-hy]}
    bxr:
      tokens: *own_tokenizer
      tags: *own_tagger
      target: *own_parser
      hi: {do: parse, input: tags, model: {data: hi_hdtb, delexicalized: true}}
      ug: {do: parse, input: tags, model: {data: ug_udt, delexicalized: true}}
      trees: {do: combine, weights: {target: 0.45, hi: 0.41, ug: 0.38}}
    kk:
      tokens: *own_tokenizer
      tags: *own_tagger
      target: *own_parser
      tr: {do: parse, input: tags, model: {data: tr_imst, delexicalized: true}}
      ug: {do: parse, input: tags, model: {data: ug_udt, delexicalized: true}}
      trees: {do: combine, weights: {target: 0.44, tr: 0.33, ug: 0.29}}
      corrected: {do: correct, lexicon: [unimorph-2018-kk]}
    kmr:
      tokens: *own_tokenizer
      tags: *own_tagger
      target: *own_parser
      la: {do: parse, input: tags, model: {data: la_ittb, delexicalized: true}}
      el: {do: parse, input: tags, model: {data: el_gdt, delexicalized: true}}
      trees: {do: combine, weights: {target: 0.52, la: 0.47, el: 0.45}}
      corrected: {do: correct, lexicon: [unimorph-2018-kmr]}

    # Section 3.2
    hsb:
      tokens: {do: tokenize, model: {data: pl_lfg}, multiwords: false}
      target-tags: *own_tagger
      pl-tags: {do: tag, input: tokens, model: {data: pl_lfg}}
      cs-tags: {do: tag, input: tokens, model: {data: cs_pdt}}
      monotrans-tags:
        do: tag
        input: tokens
        model: {data: cs_pdt, substitute: [[v, w], [^o, wo]], monotrans: true}
      lemmas:
        do: combine
        columns: [lemma]
        weights: {target-tags: 0.40, pl-tags: 0.60, cs-tags: 0.51}
        target_leads: false
      upos:
        do: combine
        columns: [upos]
        weights: {target-tags: 1.00, pl-tags: 0.69, monotrans-tags: 0.65}
        target_leads: false
      feats:
        do: combine
        columns: [feats]
        weights: {target-tags: 0.30, pl-tags: 0.10, monotrans-tags: 0.24}
        target_leads: false
      corrected: {do: correct, lexicon: [unimorph-2018-dsb]}
      target: *own_parser
      hr: {do: parse, input: corrected, model: {data: hr_set, delexicalized: true}}
      cs: {do: parse, input: corrected, model: {data: cs_pdt, delexicalized: true}}
      ru: {do: parse, input: corrected, model: {data: ru_syntagrus, delexicalized: true}}
      sk: {do: parse, input: corrected, model: {data: sk_snk, delexicalized: true}}
      sl: {do: parse, input: corrected, model: {data: sl_ssj, delexicalized: true}}
      trees:
        do: combine
        weights: {target: 0.53, hr: 0.70, cs: 0.73, ru: 0.66, sk: 0.69, sl: 0.68}
        target_leads: false

    # Section 4.1
    pcm: &naija
      tokens: &english_tokenizer {do: tokenize, model: {data: en_ewt}, multiwords: false}
      english:
        do: rewrite
        dictionary: {
          sey: that, na: is, wey: which, im: his, wetin: what, dey: is, deh: is, foh: in, e: he, dem: they,
          dis: this, de: is, don: has, am: him, go: will, "no": not, di: the, pikin: small, sebi: right,
          abi: right, nna: man, sabi: know}
        rules: [[i, y], [d, th], [t, th], [a$, er], [k, c], [^, h], [$, t], [o, ou]]
        known_text: [wikipedia-en]
      tags: &english_tagger {do: tag, model: {data: en_ewt}}
      trees: &english_parser {do: parse, model: {data: en_ewt}}
      restored: {do: restore}
      lemmas: &english_lemmas {do: lemmatize, cut_suffix: s}

    # Section 4.2
    th:
      tokens: {do: tokenize, model: {data: synthetic, options: {tokenizer: {dimension: 64}}}}
      id-tags: {do: tag, model: &id {data: id_gsd, translate: [opensubtitles-id-th], vectors: true}}
      id: {do: parse, model: *id}
      zh-tags: {do: tag, input: tokens, model: &zh {data: zh_gsd, translate: [opensubtitles-th-zh_tw], vectors: true}}
      zh: {do: parse, model: *zh}
      vi-tags: {do: tag, input: tokens, model: &vi {data: vi_vtb, translate: [opensubtitles-th-vi], vectors: true}}
      vi: {do: parse, model: *vi}
      trees: {do: combine, columns: [tree, lemma, upos, feats], weights: {id: 0.75, zh: 0.55, vi: 0.40}}

    # Section 4.3
    fo:
      tokens: {do: tokenize, model: {data: no_nynorsk}, multiwords: false}
      devowelled: {do: rewrite, devowel: true}
      tags: {do: tag, model: {data: no_nynorsk, devowel: true}}
      trees: {do: parse, model: {data: no_nynorsk, devowel: true}}
      restored: {do: restore}
      lemmas: {do: lemmatize}
      corrected: {do: correct, lexicon: [unimorph-2018-fo]}

    # Section 4.4
    br:
      tokens: {do: tokenize, model: {data: fr_sequoia}, multiwords: false, letters: false}
      tags: {do: tag, model: &breton {data: fr_sequoia, translate: [opensubtitles-br-fr]}}
      trees: {do: parse, model: *breton}
      corrected: {do: correct, lexicon: [unimorph-2018-br]}

    # Not in the paper: most of its methods on the generated language, with few epochs.
    demo:
      tokens:
        do: tokenize
        model:
          data: sample
          options: &quick
            tokenizer: {epochs: 1, dimension: 16}
            tagger: {iterations: 3}
            parser: {iterations: 3, hidden_layer: 32, structured_interval: 0}
      target-tags: {do: tag, model: &demo_own {data: sample, options: *quick}}
      src-tags:
        do: tag
        input: tokens
        model: &demo_translated {data: src_demo, translate: [demo-parallel], vectors: true, options: *quick}
      tags: {do: combine, columns: [upos, lemma, feats], weights: {target-tags: 0.6, src-tags: 0.5}}
      target: {do: parse, model: *demo_own}
      translated: {do: parse, input: tags, model: *demo_translated}
      delexicalized: {do: parse, input: tags, model: {data: src_demo, delexicalized: true, options: *quick}}
      trees: {do: combine, weights: {target: 0.6, translated: 0.5, delexicalized: 0.4}}
      corrected: {do: correct}

  # The first two rows of Table 4.
  cuni-untranslated:
    pcm:
      tokens: *english_tokenizer
      tags: *english_tagger
      trees: *english_parser
      lemmas: *english_lemmas
  cuni-wikipedia:
    pcm:
      <<: *naija
      english:
        do: rewrite
        dictionary: {
          dey: is, deh: is, foh: in, dem: they, go: will, pikin: small, sebi: right, abi: right, nna: man,
          sabi: know}
        rules: [[d, th]]
        known_text: [wikipedia-en]

  # The mistakes that section 5.1 admits, mended.
  cuni-mended:
    br:
      tokens: {do: tokenize, model: {data: fr_sequoia}, multiwords: false}
      tags:
        do: tag
        model: &mended {data: fr_sequoia, translate: [opensubtitles-br-fr, ofis-publik-br-fr], vectors: true}
      trees: {do: parse, model: *mended}
      corrected: {do: correct, lexicon: [unimorph-2018-br]}
    pcm:
      <<: *naija
      featureless: {do: drop_features}
