# The words of dates. Case, accents, and the dots, hyphens and spaces inside a phrase do not count.

# By language tag, what stands for each English word. "nothing" is passed over, and "th" ends an ordinal.
# Months need no listing: the names that Java has for each of these languages are known.
languages:
  en:
    bc: [before Christ, before the common era, cal. BC]
    ad: [Anno Domini, cal. AD]
    nothing: [dated, ©]
  fr:
    bc: [av. J.-C., avant J.-C., avant Jésus-Christ, av. n. è., avant notre ère, av. notre ère, AEC]
    ad: [ap. J.-C., apr. J.-C., après J.-C., après Jésus-Christ, de notre ère, de n. è.]
    circa: [vers, environ, env.]
    century: [siècle, siècles, s.]
    millennium: [millénaire]
    decade: [années]
    before: [avant]
    after: [après, depuis, à partir de]
    between: [entre]
    and: [et]
    to: [à, au]
    or: [ou]
    early: [début]
    mid: [milieu]
    late: [fin]
    first: [premier, première]
    second: [seconde, deuxième]
    last: [dernier]
    half: [moitié]
    quarter: [quart]
    nothing: [de, du, le, en]
    th: [e, er, re, ère, ème]
    undated: [sans date, non daté]
  de:
    bc: [v. Chr., vor Chr., vor Christus, v. u. Z., v. d. Z., vor unserer Zeitrechnung]
    ad: [n. Chr., nach Chr., nach Christus, u. Z., n. u. Z., n. d. Z.]
    circa: [um, etwa, gegen, wohl]
    century: [Jh., Jhd., Jhdt., Jahrh., Jahrhundert, Jahrhunderts]
    decade: [er Jahre, er Jahren]
    millennium: [Jt., Jtsd., Jahrtausend]
    before: [vor]
    after: [nach, ab, seit]
    between: [zwischen]
    and: [und]
    to: [bis]
    or: [oder]
    early: [Anfang, frühes]
    mid: [Mitte]
    late: [Ende, spätes]
    first: [erste, erstes]
    second: [zweite, zweites]
    last: [letztes]
    half: [Hälfte]
    quarter: [Viertel]
    nothing: [des, von]
    undated: [o. J., o. D., ohne Datum, undatiert]
  es:
    bc: [a. C., a. de C., a. J. C., a. n. e., a. e. c., antes de Cristo]
    ad: [d. C., d. de C., d. J. C., después de Cristo]
    circa: [hacia, aprox.]
    century: [siglo, siglos, ss.]
    millennium: [milenio]
    decade: [década, años]
    before: [antes de]
    after: [después de, desde]
    and: ["y"]
    or: [o]
    early: [principios, comienzos]
    mid: [mediados]
    late: [finales, fines]
    first: [primera, primer]
    second: [segunda, segundo]
    half: [mitad]
    quarter: [cuarto]
    nothing: [del]
    undated: [s. f., sin fecha]
  it:
    bc: [avanti Cristo]
    ad: [dopo Cristo]
    century: [secolo, secoli, sec.]
    millennium: [millennio]
    before: [prima del]
    after: [dopo il]
    early: [inizio]
    late: [fine]
    first: [prima]
    second: [seconda]
    half: [metà]
    undated: [senza data]
  pt:
    century: [século, séculos]
    circa: [cerca de]
    undated: [sem data]
  nl:
    bc: [voor Christus, voor Chr.]
    ad: [na Christus, na Chr.]
    century: [eeuw]
    circa: [omstreeks]
    before: [voor]
    th: [de, ste]
  sv:
    bc: [f. Kr., f. v. t., före Kristus]
    ad: [e. Kr., efter Kristus]
  ru:
    bc: [до н. э., до нашей эры, до Р. Х.]
    ad: [н. э., нашей эры]
    circa: [ок., около]
    century: [в., вв., век, века]
    millennium: [тыс.]
    before: [до]
    after: [после]
    early: [начало]
    mid: [середина]
    late: [конец]
    nothing: [г., гг., год, года]
  zh:
    bc: [公元前, 西元前, 紀元前, 前]
    ad: [公元, 西元, 西暦]
    circa: [约, 約]
    century: [世纪, 世紀]
    decade: [年代]
    nothing: [年, 日]
  ja: {}

# What may stand beside a date, as patterns for the beginnings of words. "$" ends the word.
remarks:
  # These may change what the figures mean, so a date with one is not read.
  telling: [not$, or$, before, after, until, since, later, earlier, ago$, "years?$", calendar, old style, new style, anno, "(?<!(?:meiji|taisho|showa|victorian|edwardian|colonial) )era$", ere$,
    hijr, hegir, islamic, hebrew, buddhist, saka, samvat, vikram, lunar, solar, present$, radiocarbon, uncal, christ, krist, crist, chryst, jesus, milat, milad,
    excavated, acquired, found$, purchased, donated, "false", wrong, erroneous, spurious, sic$]
  # These name a period. Beside one, a lone year with no era is not read, since it may be BCE.
  periods: [period, epoq, epoc, dynast, dinast, kingdom, empire, reich, age$, reign, regne, neolith, archaic, classical, hellenist, ptolem, zeit$]
  # Unless it is one of these, which lie wholly in the common era.
  common-era: [byzantin, medieval, middle ages, renaissance, tudor, stuart, georgian, regency, victorian, edwardian, colonial, modern, viking, anglo-saxon,
    tang$, song$, yuan$, ming$, qing$, qianlong, kangxi, heian, kamakura, muromachi, momoyama, edo$, meiji, taisho, showa, goryeo, joseon, mughal]
  # Beside one of these, even a range needs its era.
  before-common-era: ["(?:old|middle|new) kingdom", intermediate period, late period, predynastic, early dynastic, "(?:ancien|moyen|nouvel) empire", basse epoque,
    "(?:altes|mittleres|neues) reich", bronze age, age bronze, bronzezeit, neolith, chalcolith, minoan, mycen, archaic, hellenist, ptolem, sumer, akkad, assyria, babylon,
    achaemen, shang$, zhou$, qin$, han$]
  # A date after one of these is not the thing's own, and is left out.
  later-events: [bulk, predominant, printed, reprinted, reprint, reissued, restruck, recast, cast, copied, copy, restored, repaired, rebound, altered,
    excavated, acquired, found, purchased, donated]
