# Each language's resources and writing conventions. Names without a path are rows of resources/catalog.tsv.
languages:
  # No treebank but the test set
  br:
    name: Breton
    wals: bre
    writing: {letters: "'’"}
    parallel: {fr: [opensubtitles-br-fr, ofis-publik-br-fr]}
    text: [wikipedia-br]
    lexicon: [unimorph-bre]
    vectors: [fasttext-br]
    test: [br_keb/test]
  fo:
    name: Faroese
    wals: fao
    text: [wikipedia-fo]
    lexicon: [unimorph-fao]
    vectors: [fasttext-fo]
    test: [fo_oft/test]
  pcm:
    name: Naija
    wals: pcm
    # Written Naija has English punctuation. The other marks are those of its transcribed speech.
    writing:
      sentence_marks: [".", "?", "!", "//", "?//", "!//", "&//"]
      pause_marks: ["#", "<", ">", "<+", ">+", "|", "||", "|a", "|c", "|r", "//+", "//="]
      inflection: false
    test: [pcm_nsc/test]
  th:
    name: Thai
    wals: tha
    writing: {spaces: false, sentence_marks: [], inflection: false}
    parallel: {id: [opensubtitles-id-th], vi: [opensubtitles-th-vi], zh: [opensubtitles-th-zh_tw]}
    text: [wikipedia-th]
    vectors: [fasttext-th]
    test: [th_pud/test]

  # A sample of 50 trees or fewer
  bxr:
    name: Buryat
    wals: bxm
    sample: [bxr_bdt/train]
    text: [wikipedia-bxr]
    vectors: [fasttext-bxr]
    test: [bxr_bdt/test]
  hsb:
    name: Upper Sorbian
    wals: hsb
    sample: [hsb_ufal/train]
    text: [wikipedia-hsb]
    lexicon: [unimorph-hsb]
    vectors: [fasttext-hsb]
    test: [hsb_ufal/test]
  hy:
    name: Armenian
    wals: hye
    writing: {sentence_marks: ["։", ":"]}
    sample: [hy_armtdp/train]
    text: [wikipedia-hy]
    lexicon: [unimorph-2018-hy]
    vectors: [fasttext-hy]
    test: [hy_armtdp/test]
  kk:
    name: Kazakh
    wals: kaz
    sample: [kk_ktb/train]
    text: [wikipedia-kk]
    lexicon: [unimorph-kaz]
    vectors: [fasttext-kk]
    test: [kk_ktb/test]
  kmr:
    name: Kurmanji
    wals: "wals:kji"
    sample: [kmr_mg/train]
    text: [wikipedia-kmr]
    lexicon: [unimorph-2018-kmr]
    vectors: [fasttext-kmr]
    test: [kmr_mg/test]

  # For choosing methods, so that the nine above stay for reporting. They are never sources.
  gd:
    name: Scottish Gaelic
    wals: gla
    writing: {letters: "'’"}
    simulate: {treebank: [gd_arcosg/dev]}
    test: [gd_arcosg/test]
  mt:
    name: Maltese
    wals: mlt
    writing: {letters: "'’"}
    simulate: {treebank: [mt_mudt/train], trees: 30}
    test: [mt_mudt/test]
    dev: [mt_mudt/dev]
  sme:
    name: North Sami
    wals: sme
    simulate: {treebank: [sme_giella/train], trees: 30}
    test: [sme_giella/test]
  be:
    name: Belarusian
    wals: bel
    writing: {letters: "'’"}
    simulate: {treebank: [be_hse/train]}
    test: [be_hse/dev, be_hse/test]
  mr:
    name: Marathi
    wals: mar
    simulate: {treebank: [mr_ufal/train], trees: 30}
    test: [mr_ufal/dev, mr_ufal/test]

  demo:
    name: Demo (a generated language)
    sample: [demo-sample]
    parallel: {src: [demo-parallel]}
    text: [demo-text]
    lexicon: [demo-lexicon]
    test: [demo-test]
