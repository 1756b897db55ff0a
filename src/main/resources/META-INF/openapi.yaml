# The build adds the schemas of answers, from the classes that give them.
openapi: 3.1.0
info:
  title: Tabularium
  version: "1"
  description: >-
    Evidence for the history of board games, and playable reconstructions of it. Reading needs no account,
    and is open to other sites. An error is an RFC 9457 problem document whose `detail` names the cause.
components:
  securitySchemes:
    curator: {type: http, scheme: basic}
  parameters:
    q: {name: q, in: query, description: "Words, phrases and operators", schema: {type: string}, example: tiger}
    region: {name: region, in: query, description: With everything inside it, schema: {type: array, items: {type: string}}, example: [southern-asia]}
    gameType: {name: gameType, in: query, description: With everything under it, schema: {type: array, items: {type: string}}, example: [hunt]}
    game: {name: game, in: query, schema: {type: array, items: {type: string}}, example: [mao-naga-tiger-game]}
    type: {name: type, in: query, schema: {type: array, items: {type: string}}, example: [ethnography]}
    source: {name: source, in: query, schema: {type: array, items: {type: string}}, example: [hodson-1911-the-naga-tribes-of-manipur]}
    language: {name: language, in: query, schema: {type: array, items: {type: string}}, example: [en]}
    period: {name: period, in: query, schema: {type: array, items: {type: string}}, example: [1900-1949]}
    uncertainty: {name: uncertainty, in: query, schema: {type: array, items: {type: string}}, example: [-incomplete]}
    social: {name: social, in: query, schema: {type: array, items: {type: string}}, example: [-ages-child]}
    from: {name: from, in: query, description: "A year, negative for BCE", schema: {type: integer}, example: -500}
    to: {name: to, in: query, description: A record matches where its range overlaps, schema: {type: integer}, example: 1919}
    area: {name: area, in: query, description: "West, south, east and north, in degrees", schema: {type: string}, example: "90,20,100,30"}
    minConfidence: {name: minConfidence, in: query, schema: {type: integer, maximum: 100}, example: 80}
    playable: {name: playable, in: query, schema: {type: boolean}, example: true}
    sort: {name: sort, in: query, schema: {enum: [relevance, date, latest, title]}, example: date}
    revision: {name: revision, in: query, description: The latest by default, schema: {type: integer}, example: 1}
    style: {name: format, in: query, schema: {enum: [csl-json, bibtex, ris, chicago, mla, apa, chicago-note, note, short-note, entry], default: csl-json}, example: bibtex}
    cslStyle: {name: style, in: query, description: The id of any packaged CSL style, schema: {type: string}, example: mhra-notes}
    v: {name: v, in: query, description: The latest version by default, schema: {type: integer}, example: 1}
    reading: {name: reading, in: query, description: A named set of options, schema: {type: string}, example: hodson}
    options: {name: options, in: query, description: Each option is a parameter of its own, style: form, explode: true, schema: {type: object, additionalProperties: {type: string}}, example: {triangle: plain}}
    start: {name: start, in: query, description: A position to begin from, schema: {type: string}, example: b4*5 b6*5 d4*5 d6*5 / a5 e5 / 0 0}
    toMove: {name: toMove, in: query, schema: {enum: [1, 2, 3, 4, 5, 6]}, example: 1}
    moves: {name: moves, in: query, description: "Whole turns and throws, with commas between", schema: {type: string}, example: "b4-a3,e5xc3"}
  schemas:
    Document:
      description: A record as GET gives it, or with plain text for its date, games, places and sources. Other members are kept as fields.
      type: object
      properties:
        revision: {type: integer, description: "The revision that was read, which PUT needs"}
        reason: {type: string, description: For the history}
        title: {type: [string, "null"]}
        date: {type: [string, integer, object, "null"]}
        games: {type: [string, array, "null"]}
        places: {type: [string, array, "null"]}
        sources: {type: [string, array, "null"]}
        links: {type: array, items: {$ref: "#/components/schemas/RecordLink"}}
        draft: {type: [boolean, "null"]}
    Problem:
      type: object
      required: [type, title, status, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
  responses:
    Problem:
      description: A refusal
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {type: "about:blank", title: Not Found, status: 404, detail: 'The archive holds no record "No.1".'}
    Citation:
      description: The citation
      content:
        application/x-bibtex:
          example: "@book{hodson-1911-the-naga-tribes-of-manipur,\n  author = {Hodson, T.},\n  ...\n}"
        application/x-research-info-systems: {}
        application/vnd.citationstyles.csl+json: {}
        text/plain: {}
paths:
  /api/v1/evidence:
    get:
      summary: Search the records
      description: A filter may be repeated, for "or". A value with a leading `-` is excluded.
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/region"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/type"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/period"
        - $ref: "#/components/parameters/uncertainty"
        - $ref: "#/components/parameters/social"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/area"
        - $ref: "#/components/parameters/minConfidence"
        - $ref: "#/components/parameters/playable"
        - $ref: "#/components/parameters/sort"
        - {name: page, in: query, schema: {type: integer, minimum: 1}, example: 1}
        - {name: size, in: query, schema: {type: integer, maximum: 200, default: 20}, example: 20}
      responses:
        "200":
          description: One page of hits, with counts over them all. A snippet is HTML
          content:
            application/json:
              example:
                total: 1
                hits: [{id: DLP.Evidence.1800, title: "Mao Naga Tiger Game: ethnography, 1911", snippet: The game of the <mark>tiger</mark>}]
                facets: {region: [{value: india, label: India, count: 1}]}
        "400": {$ref: "#/components/responses/Problem"}
    post:
      summary: Create a record, which is given an id
      security: [{curator: []}]
      requestBody:
        content:
          application/json:
            example: {title: A made-up board, date: c. 1900, games: [Baghchal], draft: true, reason: An example}
      responses:
        "201": {description: The record as saved}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
  /api/v1/evidence/{id}:
    get:
      summary: A record
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: DLP.Evidence.1800}
        - $ref: "#/components/parameters/revision"
      responses:
        "200":
          description: The record
          content:
            application/json:
              example: {id: DLP.Evidence.1800, revision: 1, type: Ethnography, date: {fromYear: 1911, toYear: 1911, precision: year}, rulesets: [mao-naga-tiger-game]}
        "404": {$ref: "#/components/responses/Problem"}
        "410": {$ref: "#/components/responses/Problem"}
    put:
      summary: Replace a record with its own document, changed
      security: [{curator: []}]
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: DLP.Evidence.1800}
      requestBody:
        content:
          application/json:
            example: {revision: 1, title: A made-up board, date: c. 1910, reason: An example}
      responses:
        "200": {description: The record as saved}
        "401": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
  /api/v1/boards:
    get:
      summary: The games whose board is like a sketch, the best first
      parameters:
        - {name: like, in: query, required: true, description: "A ruleset's board list, in one line of YAML", schema: {type: string}, example: "[{squares: {rows: 10 10 10}}]"}
      responses:
        "200":
          description: "`fit` is same, part, whole or near"
          content:
            application/json:
              example: {matches: [{game: senet, fit: same, records: 346}], compared: 180, unsettled: 0}
        "400": {$ref: "#/components/responses/Problem"}
  /api/v1/evidence/{id}/citation:
    get:
      summary: Cite a revision of a record
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: DLP.Evidence.1800}
        - $ref: "#/components/parameters/revision"
        - $ref: "#/components/parameters/style"
        - $ref: "#/components/parameters/cslStyle"
      responses:
        "200": {$ref: "#/components/responses/Citation"}
  /api/v1/{kind}/{key}/revisions:
    get:
      summary: The history of a record, game, source or place, the latest first
      parameters:
        - {name: kind, in: path, required: true, schema: {enum: [evidence, games, sources, places]}, example: evidence}
        - {name: key, in: path, required: true, schema: {type: string}, example: DLP.Evidence.1800}
  /api/v1/{kind}/{key}/revisions/{number}:
    get:
      summary: A revision, compared word by word with another
      parameters:
        - {name: kind, in: path, required: true, schema: {enum: [evidence, games, sources, places]}, example: evidence}
        - {name: key, in: path, required: true, schema: {type: string}, example: DLP.Evidence.1800}
        - {name: number, in: path, required: true, schema: {type: integer}, example: 1}
        - {name: against, in: query, description: The one before by default, schema: {type: integer}, example: 1}
  /api/v1/export:
    get:
      summary: Every record of a search, streamed
      parameters:
        - {name: format, in: query, schema: {enum: [jsonl, csv, geojson, bibtex, ris, csl-json], default: jsonl}, example: csv}
        - {name: list, in: query, description: What a bibliography lists, schema: {enum: [both, records, sources], default: both}, example: both}
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/region"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/type"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/period"
        - $ref: "#/components/parameters/uncertainty"
        - $ref: "#/components/parameters/social"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/area"
        - $ref: "#/components/parameters/minConfidence"
        - $ref: "#/components/parameters/playable"
        - $ref: "#/components/parameters/sort"
      responses:
        "200":
          description: A file
          content: {application/x-ndjson: {}, text/csv: {}, application/geo+json: {}, application/x-bibtex: {}, application/x-research-info-systems: {}, application/vnd.citationstyles.csl+json: {}}
  /api/v1/map:
    get:
      summary: A search's records in clusters
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/region"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/type"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/period"
        - $ref: "#/components/parameters/uncertainty"
        - $ref: "#/components/parameters/social"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/area"
        - $ref: "#/components/parameters/minConfidence"
        - $ref: "#/components/parameters/playable"
  /api/v1/timeline:
    get:
      summary: A search's records in steps of years
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/region"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/type"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/period"
        - $ref: "#/components/parameters/uncertainty"
        - $ref: "#/components/parameters/social"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/area"
        - $ref: "#/components/parameters/minConfidence"
        - $ref: "#/components/parameters/playable"
  /api/v1/suggestions:
    get:
      summary: Completions of a search's words
      parameters:
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/region"
        - $ref: "#/components/parameters/gameType"
        - $ref: "#/components/parameters/game"
        - $ref: "#/components/parameters/type"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/language"
        - $ref: "#/components/parameters/period"
        - $ref: "#/components/parameters/uncertainty"
        - $ref: "#/components/parameters/social"
        - $ref: "#/components/parameters/from"
        - $ref: "#/components/parameters/to"
        - $ref: "#/components/parameters/area"
        - $ref: "#/components/parameters/minConfidence"
        - $ref: "#/components/parameters/playable"
  /api/v1/games:
    get: {summary: Every game}
  /api/v1/games/{slug}:
    get:
      summary: A game, with its attestations and relatives
      parameters:
        - {name: slug, in: path, required: true, schema: {type: string}, example: jum-ping}
  /api/v1/game-types:
    get: {summary: The tree of game types}
  /api/v1/places:
    get: {summary: The tree of places}
  /api/v1/places/{slug}:
    get:
      summary: A place
      parameters:
        - {name: slug, in: path, required: true, schema: {type: string}, example: manipur}
  /api/v1/sources:
    get: {summary: Every source}
  /api/v1/sources/{id}:
    get:
      summary: A source
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: hodson-1911-the-naga-tribes-of-manipur}
  /api/v1/sources/{id}/citation:
    get:
      summary: Cite a source
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: hodson-1911-the-naga-tribes-of-manipur}
        - $ref: "#/components/parameters/style"
        - $ref: "#/components/parameters/cslStyle"
        - {name: pages, in: query, description: The place that a note cites, schema: {type: string, maxLength: 200}, example: 62-63}
      responses:
        "200": {$ref: "#/components/responses/Citation"}
  /api/v1/rulesets:
    get: {summary: The latest version of every reconstruction}
  /api/v1/rulesets/{id}:
    get:
      summary: A reconstruction's options, board and clauses
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
        - $ref: "#/components/parameters/reading"
        - $ref: "#/components/parameters/options"
  /api/v1/rulesets/{id}/position:
    get:
      summary: A position, and the legal moves in it
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
        - $ref: "#/components/parameters/reading"
        - $ref: "#/components/parameters/options"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/toMove"
        - $ref: "#/components/parameters/moves"
        - {name: partial, in: query, description: The beginning of a chain of jumps or of a throw's steps, schema: {type: string}, example: ""}
      responses:
        "200":
          description: The position
          content:
            application/json:
              example: {position: b4*5 b6*5 d4*5 d6*5 / a5 e5 / 0 0, toMove: 1, result: null, legal: [{move: b4-a3, position: a3 b4*4 b6*5 d4*5 d6*5 / a5 e5 / 0 0}]}
        "400": {$ref: "#/components/responses/Problem"}
  /api/v1/rulesets/{id}/suggestion:
    get:
      summary: The computer's move, or a fair throw
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
        - $ref: "#/components/parameters/reading"
        - $ref: "#/components/parameters/options"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/toMove"
        - $ref: "#/components/parameters/moves"
        - {name: level, in: query, schema: {enum: [easy, medium, hard]}, example: easy}
  /api/v1/rulesets/{id}/comparisons:
    get:
      summary: The runs of self-play that a version has
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
  /api/v1/rulesets/{id}/comparisons/{run}:
    get:
      summary: How the readings played in one run
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - {name: run, in: path, required: true, schema: {type: string}, example: standard}
        - $ref: "#/components/parameters/v"
        - {name: format, in: query, schema: {enum: [json, csv]}, example: json}
  /api/v1/rulesets/{id}/source:
    get:
      summary: A version's YAML file, as published
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
  /api/v1/rulesets/{id}/citation:
    get:
      summary: Cite a reconstruction, with its version and options
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}, example: mao-naga-tiger-game}
        - $ref: "#/components/parameters/v"
        - $ref: "#/components/parameters/reading"
        - $ref: "#/components/parameters/options"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/toMove"
        - $ref: "#/components/parameters/moves"
        - $ref: "#/components/parameters/style"
        - {name: _style, in: query, description: "The id of any packaged CSL style. `style` serves too, unless it is an option", schema: {type: string}, example: mhra-notes}
      responses:
        "200": {$ref: "#/components/responses/Citation"}
