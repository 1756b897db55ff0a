# The headers of columns and the names of properties, by the field that they fill, the surest first.
# Case, accents, spaces and punctuation do not count, nor a vocabulary before ("dc.") or a language after ("[en_US]").
fields:
  id: [object id, identifier, id, museum number, accession number, accession no, inventory number, inventory no, object number, object no,
    record id, catalogue number, catalog number, catalogue no, shelfmark, reference number, ref no, number, "no", nr,
    ark, old find id, legacy id, key, identifiant, numéro d'inventaire, n° d'inventaire, Inventarnummer, Inv. Nr., Signatur,
    identificador, número de inventario, numero di inventario, objectnummer, inventarisnummer]
  title: [title, object title, name, object name, Titel, titre, título, titolo, dénomination / titre, Objektbezeichnung]
  type: [type, evidence type, object type, item type, Typ, tipo, type d'objet, Objekttyp, Objektart]
  date: [date, production date, date created, created, creation date, date made, dating, dates, year, issued, date issued, Datum, fecha, Jahr,
    object date, event dates, creation dates, publication year, date de création, date de création / fabrication, datation, année,
    Datierung, Entstehungszeit, datación, año, datazione, datering]
  dateFrom: [date from, start date, date start, begin date, object begin date, earliest date, from year, start year,
    from date, event start dates, creation dates start, date de début, Datierung von]
  dateTo: [date to, end date, date end, object end date, latest date, to year, end year,
    to date, event end dates, creation dates end, date de fin, Datierung bis]
  era: [era, bc ad, ad bc, bce ce, period, broad period]
  confidence: [confidence]
  confidenceBy: [confidence by]
  uncertainty: [uncertainty, uncertainty factors, reasons for uncertainty]
  rules: [rules, rules summary]
  content: [content, description, abstract, summary, Beschreibung, descripción,
    description abstract, abstract note, scope and content, description / décor, résumé, descrizione, descrição, beschrijving]
  transcription: [transcription, transcript, object transcript, full text]
  language: [language, language iso, langue, Sprache, idioma, lingua]
  game: [game, games, game name, Spiel, jeu, juego]
  place: [find spot, place found, production place, place of origin, place made, place, places, spatial, spatial coverage, site, Ort, Fundort, lieu, lugar,
    coverage spatial, place access points, lieu de découverte, lieu de création, lieu de création / fabrication / exécution, lieu de provenance,
    Herstellungsort, lugar de procedencia, luogo, vindplaats, location, coverage]
  town: [city, town, parish, ville, Stadt, ciudad]
  region: [county, state, province, region]
  country: [country, country of origin, pays, país, paese]
  coordinates: [coordinates, lat long, lat lon, wkt, geometry, coordonnées, Koordinaten, coordenadas]
  latitude: [latitude, lat, decimal latitude, four figure lat, Breitengrad, latitud]
  longitude: [longitude, long, lon, lng, decimal longitude, four figure lon, Längengrad, longitud]
  source: [source, citation, bibliographic citation, reference, sources, references, bib references, bibliography, Quelle, fuente,
    identifier citation, bibliographie, Literatur, bibliografía]
  pages: [pages, page]
  creator: [creator, author, maker, artist, producer name,
    artist display name, contributor author, event actors, creators, auteur, artiste, Autor, autore, Künstler, Hersteller]
  compiler: [compiler, compiled by]
  rights: [rights, license, licence, copyright, reproduction conditions, droits, Rechte, derechos]
  notes: [notes, general note]

# Columns that do not mean what their headers say: "beside" another header, or "holding" a pattern in most rows.
# They are kept by name, and the report says why.
exceptions:
  - headers: [created, date created, creation date, date de création]
    beside: [updated, last updated, modified, date modified, last modified, date de modification, from date]
    because: it says when the entry was made
  - headers: [created, date created, creation date, date de création]
    holding: '.*\d[T ](?!00?:00(?::00)?\b)\d\d?:\d\d.*'
    because: it says when the entry was made
  - headers: [creator]
    beside: [broad period]
    because: it names who recorded the find
  - headers: [rules]
    beside: [legacy id, scope and content, level of description]
    because: it names a cataloguing standard
  - headers: [rules]
    holding: '.{0,60}\b(?:ISAD|DACS|AACR2?|RAD|RDA)\b.{0,200}'
    because: it names a cataloguing standard
  - headers: [sources]
    beside: [legacy id, scope and content]
    because: it lists what the archivist consulted
  - headers: [place, country, number, type, pages, references]
    beside: [abstract note, publication title]
    because: it belongs to the publication
