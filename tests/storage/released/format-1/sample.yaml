format: 1
campaign:
  header: {game: the-dead-are-coming, seed: 11, next_id: 53, renumbered: 1}
  clock:
    seconds: 216010
    season: fall
    weather: Light Rain
    past:
    - [1, Cool]
    - [2, Cool]
  party:
    values: {food: 10, water: 7, bullets: 5, fuel: 2}
    counters: {fight_noise: 1}
    trail:
    - [7, 7]
    - [8, 6]
    - [9, 6]
    - [10, 6]
    - [11, 7]
    - [12, 7]
    - [13, 8]
    - [14, 8]
    drawn:
      Luck: [1]
  fight:
    round: 2
    active: 3
    order:
    - {row: 1, group: before}
    - {row: 3, group: before}
    - {row: 38, group: enemy}
    - {row: 39, group: enemy}
    - {row: 47, group: enemy}
    - {row: 4, group: after}
    - {row: 5, group: after}
    started: 216000
  roster: [1, 3, 4, 5, 38, 39, 47]
  creatures:
    '1':
      id: 1
      name: Izza al-Basri
      kind: Survivor
      side: party
      row: 1
      values: {hp: 2, str: 11, dex: 13, wil: 9, max_hp: 2, max_str: 11, max_dex: 13,
        max_wil: 9, def: 0, food: 0, water: 0, bullets: 0, fuel: 0}
      counters: {tires_at: 367200, fight_actions: 1}
      traits: [survivor]
      items:
      - name: Heavy Pistol
        die: 6
        traits: [gun]
        reach: long
        ready: true
      - name: Mid-Sized Car
        slots: 0
        traits: [Medium Car]
      - {name: Mechanic Tools}
      - {name: Flashlight}
      - name: Personal Item
        traits: [personal]
      - name: Backpack
        slots: 0
        traits: [pack]
      portrait: 5ac55aa8d205f93beee5e6e7e7fb03853fc8bedd0bf0ef415bca80068d2dafc2
      background: Mechanic
      description: Colorful Hair, Enigmatic
      met: true
    '3':
      id: 3
      name: Rui Moraes
      kind: Survivor
      side: party
      row: 3
      values: {hp: 0, str: 8, dex: 10, wil: 10, max_hp: 5, max_str: 12, max_dex: 10,
        max_wil: 11, def: 0, food: 0, water: 0, bullets: 0, fuel: 0}
      counters: {tires_at: 367200}
      conditions:
      - {name: Infected, source: 41}
      traits: [survivor]
      items:
      - {name: Axe, die: 6, ready: true}
      - {name: Fire Resistant Coat}
      - {name: Megaphone}
      - {name: Flashlight}
      - name: Personal Item
        traits: [personal]
      - name: Backpack
        slots: 0
        traits: [pack]
      background: Firefighter
      description: Pierced Tongue, Guileless
      met: true
    '4':
      id: 4
      name: Kira Lynch
      kind: Survivor
      side: party
      row: 4
      values: {hp: 4, str: 9, dex: 8, wil: 3, max_hp: 4, max_str: 9, max_dex: 8, max_wil: 12,
        def: 0, food: 0, water: 0, bullets: 0, fuel: 0}
      counters: {tires_at: 367200, fight_actions: 1}
      traits: [survivor]
      items:
      - name: Crossbow
        slots: 2
        die: 6
        traits: [bow]
        reach: long
        ready: true
      - {name: Large Metal Ruler}
      - {name: Box of Chalk}
      - {name: Flashlight}
      - name: Personal Item
        traits: [personal]
      - name: Backpack
        slots: 0
        traits: [pack]
      background: Teacher
      description: Pierced Tongue, Pedantic
      met: true
    '5':
      id: 5
      name: Koji Murata
      kind: Survivor
      side: party
      row: 5
      values: {hp: 0, str: 5, dex: 14, wil: 9, max_hp: 5, max_str: 8, max_dex: 14,
        max_wil: 10, def: 0, food: 0, water: 0, bullets: 0, fuel: 0}
      counters: {tires_at: 367200}
      conditions:
      - {name: Injured, cause: dying, until: 219600, anchor: 38}
      traits: [survivor]
      items:
      - {name: Machete, die: 6, ready: true}
      - {name: Crowbar}
      - {name: Grappling Hook}
      - {name: Flashlight}
      - name: Personal Item
        traits: [personal]
      - name: Backpack
        slots: 0
        traits: [pack]
      background: Burglar
      description: Always Smiling, Enigmatic
      met: true
    '38':
      id: 38
      name: Hulk
      kind: Hulk
      side: enemy
      row: 38
      values: {hp: 0, str: 7, dex: 10, wil: 6, max_hp: 12, max_str: 15, max_dex: 10,
        max_wil: 6, def: 1}
      counters: {fight_actions: 1}
      conditions:
      - {name: Enraged}
      traits: [zombie, rages]
      attacks:
      - {name: Slam, die: 8}
      - name: Crush
        die: 12
        traits: [tiring]
      description: Crush costs it the next round. From STR 7 down it is Enraged and
        attacks twice.
      met: true
    '39':
      id: 39
      name: Sluggish 1
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 0, str: 0, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      conditions:
      - {name: Dead}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '40':
      id: 40
      name: Sluggish 2
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 0, str: 4, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      counters: {fight_actions: 1}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '41':
      id: 41
      name: Sluggish 3
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      counters: {fight_actions: 1}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '42':
      id: 42
      name: Sluggish 4
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '43':
      id: 43
      name: Sluggish 5
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '44':
      id: 44
      name: Sluggish 6
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '45':
      id: 45
      name: Sluggish 7
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '46':
      id: 46
      name: Sluggish 8
      kind: Sluggish
      side: enemy
      row: 39
      values: {hp: 2, str: 10, dex: 6, wil: 8, max_hp: 2, max_str: 10, max_dex: 6,
        max_wil: 8, def: 0}
      traits: [zombie, slow]
      attacks:
      - {name: Slam, die: 4}
      - {name: Bite, die: 6}
      description: Moves or attacks, never both in one round.
      met: true
    '47':
      id: 47
      name: Spitter
      kind: Spitter
      side: enemy
      row: 47
      values: {hp: 4, str: 10, dex: 12, wil: 10, max_hp: 4, max_str: 10, max_dex: 12,
        max_wil: 10, def: 0}
      traits: [zombie, splash]
      attacks:
      - {name: Claw, die: 6}
      - {name: Acid Spit, die: 6, reach: short}
      description: Spits to Short range. When it loses STR, all who are Close save
        DEX or take d4.
      hidden: true
      met: true
  map: {columns: 26, rows: 16}
  plans:
    '49':
      name: Ambush
      squads:
      - count: 3
        pattern:
          id: 0
          name: ''
          kind: Runner
          side: enemy
          row: 0
          values: {hp: 4, str: 12, dex: 12, wil: 8, max_hp: 4, max_str: 12, max_dex: 12,
            max_wil: 8, def: 0}
          traits: [zombie, fast]
          attacks:
          - {name: Claws, die: 6}
          - {name: Bite, die: 6}
          description: Gets two moves a round.
  screen:
    handout: {title: Warning, text: The dam is failing, sent: 216010, in_fight: true}
hexes:
  '0101': {terrain: mountains}
  '0102': {terrain: mountains}
  '0103': {terrain: hills}
  '0104': {terrain: thick forest}
  '0105': {terrain: forest}
  '0106': {terrain: forest}
  '0107': {terrain: swamp}
  0108: {terrain: water}
  0109: {terrain: water}
  '0110': {terrain: water}
  '0111': {terrain: water}
  '0112': {terrain: swamp}
  '0113': {terrain: thick forest}
  '0114': {terrain: swamp}
  '0115': {terrain: forest}
  '0116': {}
  '0201': {terrain: mountains}
  '0202': {terrain: hills, rivers: 10}
  '0203': {terrain: forest, rivers: 9}
  '0204': {terrain: forest, rivers: 5}
  '0205': {terrain: farmland}
  '0206': {terrain: forest}
  '0207': {terrain: swamp}
  0208: {terrain: water}
  0209: {terrain: water}
  '0210': {terrain: water}
  '0211': {terrain: water, rivers: 4}
  '0212': {terrain: thick forest}
  '0213': {terrain: swamp, rivers: 10}
  '0214': {terrain: swamp, rivers: 5}
  '0215': {terrain: forest}
  '0216': {}
  '0301': {terrain: mountains}
  '0302': {terrain: mountains, rivers: 16}
  '0303': {terrain: hills}
  '0304': {}
  '0305': {terrain: farmland, rivers: 36}
  '0306': {terrain: town, label: Garrick, roads: 2}
  '0307': {terrain: forest}
  0308: {terrain: forest}
  0309: {terrain: water}
  '0310': {terrain: water}
  '0311': {terrain: water}
  '0312': {terrain: swamp, rivers: 40}
  '0313': {terrain: swamp, rivers: 17}
  '0314': {terrain: thick forest}
  '0315': {terrain: forest, rivers: 36}
  '0316': {}
  '0401': {terrain: mountains}
  '0402': {terrain: hills}
  '0403': {}
  '0404': {}
  '0405': {roads: 20, rivers: 36}
  '0406': {}
  '0407': {}
  0408: {terrain: swamp}
  0409: {terrain: water}
  '0410': {terrain: water}
  '0411': {terrain: swamp}
  '0412': {terrain: swamp}
  '0413': {terrain: forest}
  '0414': {terrain: forest}
  '0415': {terrain: forest, rivers: 36}
  '0416': {}
  '0501': {terrain: mountains}
  '0502': {terrain: mountains}
  '0503': {terrain: hills}
  '0504': {}
  '0505': {}
  '0506': {roads: 36, rivers: 40}
  '0507': {rivers: 9}
  0508: {rivers: 5}
  0509: {}
  '0510': {terrain: swamp}
  '0511': {terrain: water}
  '0512': {terrain: forest}
  '0513': {}
  '0514': {terrain: forest}
  '0515': {terrain: forest}
  '0516': {terrain: hills, rivers: 32}
  '0601': {terrain: mountains, rivers: 8}
  '0602': {terrain: hills, rivers: 9}
  '0603': {rivers: 9}
  '0604': {rivers: 9}
  '0605': {rivers: 5}
  '0606': {fog: seen, roads: 36}
  '0607': {terrain: farmland, fog: seen}
  0608: {terrain: water, rivers: 32}
  0609: {}
  '0610': {terrain: swamp}
  '0611': {terrain: forest}
  '0612': {}
  '0613': {terrain: forest}
  '0614': {terrain: hills}
  '0615': {terrain: hills}
  '0616': {terrain: hills}
  '0701': {terrain: mountains}
  '0702': {terrain: mountains}
  '0703': {terrain: hills}
  '0704': {}
  '0705': {}
  '0706': {terrain: farmland, fog: seen, rivers: 40}
  '0707': {terrain: town, fog: visited, label: Bracken, roads: 34, rivers: 5}
  0708: {fog: seen}
  0709: {}
  '0710': {terrain: swamp}
  '0711': {terrain: forest}
  '0712': {terrain: forest}
  '0713': {terrain: hills}
  '0714': {terrain: mountains}
  '0715': {terrain: mountains}
  '0716': {terrain: mountains}
  0801: {terrain: mountains}
  0802: {terrain: hills}
  0803: {}
  0804: {}
  0805: {fog: seen}
  0806: {fog: visited, roads: 18}
  0807: {terrain: water, fog: seen, rivers: 32}
  0808: {terrain: water}
  0809: {terrain: swamp}
  0810: {terrain: thick forest}
  0811: {terrain: thick forest}
  0812: {terrain: hills}
  0813: {terrain: hills}
  0814: {terrain: mountains}
  0815: {terrain: mountains}
  0816: {terrain: mountains}
  0901: {terrain: mountains}
  0902: {terrain: mountains}
  0903: {}
  0904: {}
  0905: {fog: seen}
  0906: {fog: visited, roads: 20, rivers: 10}
  0907: {fog: seen, rivers: 9}
  0908: {terrain: water, rivers: 1}
  0909: {terrain: water, rivers: 8}
  0910: {terrain: swamp, rivers: 5}
  0911: {terrain: thick forest}
  0912: {terrain: thick forest}
  0913: {terrain: hills, rivers: 10}
  0914: {terrain: hills, rivers: 1}
  0915: {terrain: mountains}
  0916: {terrain: mountains, rivers: 4}
  '1001': {terrain: mountains, rivers: 8}
  '1002': {terrain: hills, rivers: 9}
  '1003': {terrain: forest, rivers: 5}
  '1004': {}
  '1005': {fog: seen, rivers: 18}
  '1006': {fog: visited, marker: camp, roads: 38}
  '1007': {fog: seen}
  '1008': {}
  '1009': {terrain: forest}
  '1010': {terrain: thick forest, rivers: 40}
  '1011': {terrain: forest, rivers: 9}
  '1012': {terrain: forest, rivers: 17}
  '1013': {terrain: hills}
  '1014': {terrain: hills}
  '1015': {terrain: hills}
  '1016': {terrain: hills, rivers: 34}
  '1101': {terrain: hills}
  '1102': {terrain: hills}
  '1103': {terrain: farmland}
  '1104': {terrain: forest, rivers: 40}
  '1105': {rivers: 17}
  '1106': {fog: seen, roads: 26}
  '1107': {fog: visited, roads: 37}
  '1108': {fog: seen}
  '1109': {}
  '1110': {terrain: forest}
  '1111': {terrain: thick forest}
  '1112': {terrain: forest}
  '1113': {terrain: forest}
  '1114': {terrain: hills}
  '1115': {terrain: hills}
  '1116': {rivers: 18}
  '1201': {terrain: hills}
  '1202': {terrain: town, label: Weller, roads: 12}
  '1203': {terrain: forest, roads: 9}
  '1204': {roads: 9}
  '1205': {roads: 17}
  '1206': {fog: seen}
  '1207': {fog: visited, roads: 36}
  '1208': {fog: seen}
  '1209': {terrain: forest}
  '1210': {terrain: forest}
  '1211': {terrain: thick forest}
  '1212': {terrain: forest}
  '1213': {terrain: forest}
  '1214': {terrain: forest}
  '1215': {terrain: hills, rivers: 18}
  '1216': {}
  '1301': {terrain: forest}
  '1302': {terrain: farmland}
  '1303': {roads: 36}
  '1304': {}
  '1305': {}
  '1306': {}
  '1307': {terrain: farmland, fog: seen, roads: 10}
  '1308': {terrain: town, fog: visited, label: Alder Bend, roads: 37}
  '1309': {fog: seen}
  '1310': {terrain: forest}
  '1311': {terrain: thick forest}
  '1312': {terrain: thick forest}
  '1313': {terrain: thick forest}
  '1314': {terrain: forest}
  '1315': {rivers: 20}
  '1316': {terrain: city}
  '1401': {}
  '1402': {}
  '1403': {roads: 36}
  '1404': {}
  '1405': {}
  '1406': {roads: 18}
  '1407': {terrain: farmland, fog: seen}
  '1408': {fog: visited, roads: 36}
  '1409': {fog: seen}
  '1410': {terrain: forest}
  '1411': {terrain: thick forest}
  '1412': {terrain: thick forest}
  '1413': {terrain: forest}
  '1414': {}
  '1415': {terrain: city, label: Pike's End, roads: 2, rivers: 34}
  '1416': {terrain: city}
  '1501': {}
  '1502': {}
  '1503': {}
  '1504': {terrain: farmland, roads: 36}
  '1505': {terrain: farmland, roads: 10}
  '1506': {roads: 17}
  '1507': {terrain: hills}
  '1508': {terrain: hills, fog: seen}
  '1509': {terrain: hills, fog: seen, roads: 36}
  '1510': {terrain: forest}
  '1511': {terrain: forest}
  '1512': {terrain: forest}
  '1513': {terrain: forest}
  '1514': {}
  '1515': {roads: 18, rivers: 20}
  '1516': {terrain: city}
  '1601': {terrain: water}
  '1602': {terrain: water, rivers: 8}
  '1603': {rivers: 9}
  '1604': {terrain: town, label: Millbrook, roads: 52, rivers: 5}
  '1605': {terrain: farmland}
  '1606': {terrain: hills}
  '1607': {terrain: mountains}
  '1608': {terrain: mountains}
  '1609': {terrain: hills, roads: 36}
  '1610': {terrain: forest}
  '1611': {}
  '1612': {}
  '1613': {}
  '1614': {roads: 18}
  '1615': {terrain: water, rivers: 32}
  '1616': {}
  '1701': {terrain: water}
  '1702': {terrain: water}
  '1703': {}
  '1704': {}
  '1705': {terrain: farmland, roads: 34, rivers: 40}
  '1706': {terrain: hills, rivers: 1}
  '1707': {terrain: hills}
  '1708': {terrain: hills}
  '1709': {terrain: hills}
  '1710': {roads: 36}
  '1711': {terrain: farmland}
  '1712': {}
  '1713': {}
  '1714': {terrain: farmland, roads: 22}
  '1715': {terrain: water, rivers: 2}
  '1716': {terrain: water}
  '1801': {terrain: water}
  '1802': {}
  '1803': {terrain: forest}
  '1804': {terrain: forest, roads: 18}
  '1805': {terrain: thick forest}
  '1806': {terrain: hills}
  '1807': {terrain: hills}
  '1808': {terrain: hills, rivers: 8}
  '1809': {terrain: hills, rivers: 9}
  '1810': {terrain: town, label: Tanner's Ford, roads: 42, rivers: 9}
  '1811': {roads: 9, rivers: 9}
  '1812': {roads: 9, rivers: 9}
  '1813': {roads: 25, rivers: 9}
  '1814': {terrain: town, label: Northgate, roads: 33, rivers: 17}
  '1815': {terrain: water}
  '1816': {terrain: water}
  '1901': {terrain: water}
  '1902': {}
  '1903': {terrain: forest}
  '1904': {terrain: forest, roads: 18}
  '1905': {terrain: thick forest}
  '1906': {terrain: hills}
  '1907': {terrain: hills}
  '1908': {terrain: hills}
  '1909': {terrain: hills, rivers: 4}
  '1910': {terrain: farmland, roads: 18}
  '1911': {terrain: farmland}
  '1912': {terrain: forest}
  '1913': {}
  '1914': {terrain: farmland}
  '1915': {}
  '1916': {terrain: water}
  '2001': {terrain: water, rivers: 8}
  '2002': {rivers: 5}
  '2003': {terrain: forest, roads: 20}
  '2004': {terrain: forest}
  '2005': {terrain: hills}
  '2006': {terrain: hills}
  '2007': {terrain: hills}
  '2008': {terrain: hills}
  '2009': {terrain: forest, roads: 18, rivers: 36}
  '2010': {}
  '2011': {terrain: forest}
  '2012': {terrain: forest}
  '2013': {}
  '2014': {}
  '2015': {}
  '2016': {terrain: water}
  '2101': {}
  '2102': {terrain: forest}
  '2103': {terrain: forest, rivers: 36}
  '2104': {terrain: forest, roads: 36}
  '2105': {terrain: thick forest}
  '2106': {terrain: forest}
  '2107': {terrain: forest}
  '2108': {terrain: hills}
  '2109': {roads: 18}
  '2110': {rivers: 36}
  '2111': {}
  '2112': {}
  '2113': {}
  '2114': {}
  '2115': {}
  '2116': {}
  '2201': {}
  '2202': {}
  '2203': {terrain: farmland, rivers: 36}
  '2204': {terrain: forest, roads: 34}
  '2205': {terrain: forest}
  '2206': {}
  '2207': {}
  '2208': {roads: 18}
  '2209': {}
  '2210': {rivers: 34}
  '2211': {}
  '2212': {}
  '2213': {}
  '2214': {}
  '2215': {}
  '2216': {}
  '2301': {}
  '2302': {}
  '2303': {terrain: farmland}
  '2304': {terrain: town, label: Larkfield, roads: 20, rivers: 36}
  '2305': {terrain: farmland}
  '2306': {}
  '2307': {}
  '2308': {roads: 18}
  '2309': {}
  '2310': {rivers: 20}
  '2311': {}
  '2312': {}
  '2313': {}
  '2314': {}
  '2315': {}
  '2316': {}
  '2401': {}
  '2402': {}
  '2403': {terrain: farmland}
  '2404': {terrain: farmland, roads: 40, rivers: 40}
  '2405': {roads: 5, rivers: 5}
  '2406': {terrain: city}
  '2407': {terrain: city, roads: 18}
  '2408': {}
  '2409': {}
  '2410': {rivers: 34}
  '2411': {}
  '2412': {}
  '2413': {}
  '2414': {}
  '2415': {}
  '2416': {}
  '2501': {}
  '2502': {}
  '2503': {}
  '2504': {}
  '2505': {}
  '2506': {terrain: city, roads: 40, rivers: 40}
  '2507': {terrain: city, label: Dunmore, roads: 17, rivers: 1}
  '2508': {}
  '2509': {}
  '2510': {rivers: 20}
  '2511': {}
  '2512': {}
  '2513': {}
  '2514': {}
  '2515': {}
  '2516': {}
  '2601': {}
  '2602': {}
  '2603': {}
  '2604': {}
  '2605': {}
  '2606': {}
  '2607': {terrain: city}
  '2608': {}
  '2609': {}
  '2610': {rivers: 34}
  '2611': {}
  '2612': {}
  '2613': {}
  '2614': {}
  '2615': {}
  '2616': {}
log:
- seconds: 21600
  topic: travel
  parts:
  - {text: Weather}
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {face: 3}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
  public:
  - {text: Weather}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
- seconds: 21600
  topic: travel
  parts:
  - {text: 'A new region, 26 by 16 hexes, from seed 2.'}
- seconds: 21600
  topic: travel
  parts:
  - {text: It is fall.}
  public:
  - {text: It is fall.}
- seconds: 21600
  topic: travel
  parts:
  - {text: Weather}
  - {text: ': '}
  - {text: Cool, tone: strong}
  - {text: .}
  public:
  - {text: Weather}
  - {text: ': '}
  - {text: Cool, tone: strong}
  - {text: .}
- seconds: 21600
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' joins the party.'}
  public:
  - {who: 1}
  - {text: ' joins the party.'}
  about: 1
  offers:
  - id: 2
    label: Travel by Mid-Sized Car
    words: [set, party, vehicle=Medium Car]
- seconds: 21600
  topic: rulings
  parts:
  - {text: ' Mechanic.'}
  - {text: ' STR'}
  - {text: ' '}
  - {face: 4}
  - {text: ' '}
  - {face: 4}
  - {text: ' 11'}
  - {text: .}
  - {text: ' DEX'}
  - {text: ' '}
  - {face: 5}
  - {text: ' '}
  - {face: 5}
  - {text: ' 13'}
  - {text: .}
  - {text: ' WIL'}
  - {text: ' '}
  - {face: 3}
  - {text: ' '}
  - {face: 3}
  - {text: ' 9'}
  - {text: .}
  - {text: ' HP'}
  - {text: ' '}
  - {face: 2}
  - {text: .}
  - {text: ' Resources'}
  - {text: ' '}
  - {face: 5}
  - {text: .}
  - {text: ' Carries: Heavy Pistol, Mid-Sized Car, Mechanic Tools, Flashlight, Personal
      Item, Backpack.'}
  about: 1
  follows: true
- seconds: 21600
  topic: rulings
  parts:
  - {who: 3}
  - {text: ' joins the party.'}
  public:
  - {who: 3}
  - {text: ' joins the party.'}
  about: 3
- seconds: 21600
  topic: rulings
  parts:
  - {text: ' Firefighter.'}
  - {text: ' STR'}
  - {text: ' '}
  - {face: 5}
  - {text: ' '}
  - {face: 4}
  - {text: ' 12'}
  - {text: .}
  - {text: ' DEX'}
  - {text: ' '}
  - {face: 3}
  - {text: ' '}
  - {face: 4}
  - {text: ' 10'}
  - {text: .}
  - {text: ' WIL'}
  - {text: ' '}
  - {face: 4}
  - {text: ' '}
  - {face: 4}
  - {text: ' 11'}
  - {text: .}
  - {text: ' HP'}
  - {text: ' '}
  - {face: 5}
  - {text: .}
  - {text: ' Resources'}
  - {text: ' '}
  - {face: 6}
  - {text: .}
  - {text: ' Carries: Axe, Fire Resistant Coat, Megaphone, Flashlight, Personal Item,
      Backpack.'}
  about: 3
  follows: true
- seconds: 21600
  topic: rulings
  parts:
  - {who: 4}
  - {text: ' joins the party.'}
  public:
  - {who: 4}
  - {text: ' joins the party.'}
  about: 4
- seconds: 21600
  topic: rulings
  parts:
  - {text: ' Teacher.'}
  - {text: ' STR'}
  - {text: ' '}
  - {face: 3}
  - {text: ' '}
  - {face: 3}
  - {text: ' 9'}
  - {text: .}
  - {text: ' DEX'}
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {face: 3}
  - {text: ' 8'}
  - {text: .}
  - {text: ' WIL'}
  - {text: ' '}
  - {face: 5}
  - {text: ' '}
  - {face: 4}
  - {text: ' 12'}
  - {text: .}
  - {text: ' HP'}
  - {text: ' '}
  - {face: 4}
  - {text: .}
  - {text: ' Resources'}
  - {text: ' '}
  - {face: 5}
  - {text: .}
  - {text: ' Carries: Crossbow, Large Metal Ruler, Box of Chalk, Flashlight, Personal
      Item, Backpack.'}
  about: 4
  follows: true
- seconds: 21600
  topic: rulings
  parts:
  - {who: 5}
  - {text: ' joins the party.'}
  public:
  - {who: 5}
  - {text: ' joins the party.'}
  about: 5
- seconds: 21600
  topic: rulings
  parts:
  - {text: ' Burglar.'}
  - {text: ' STR'}
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {face: 3}
  - {text: ' 8'}
  - {text: .}
  - {text: ' DEX'}
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 5}
  - {text: ' 14'}
  - {text: .}
  - {text: ' WIL'}
  - {text: ' '}
  - {face: 3}
  - {text: ' '}
  - {face: 4}
  - {text: ' 10'}
  - {text: .}
  - {text: ' HP'}
  - {text: ' '}
  - {face: 5}
  - {text: .}
  - {text: ' Resources'}
  - {text: ' '}
  - {face: 3}
  - {text: .}
  - {text: ' Carries: Machete, Crowbar, Grappling Hook, Flashlight, Personal Item,
      Backpack.'}
  about: 5
  follows: true
- seconds: 21600
  topic: rulings
  parts:
  - {text: The party pools its supplies.}
  public:
  - {text: The party pools its supplies.}
- seconds: 21600
  topic: rulings
  parts:
  - {text: 'The stash: Food 8 → 18, Water 10 → 15, Bullets 1 → 5, Fuel 0 → 2.'}
- seconds: 21600
  topic: travel
  parts:
  - {text: 'The party is placed in Bracken (0707, town).'}
- seconds: 21600
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 4}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 43200
  topic: travel
  parts:
  - {text: 'The party enters 0806, plains.'}
  offers:
  - id: 6
    label: Landmarks
    words: [explore, 0806, Landmarks]
  - id: 7
    label: Structures
    words: [explore, 0806, Structures]
  - id: 8
    label: Findings
    words: [explore, 0806, Findings]
  - id: 9
    label: Hazards
    words: [explore, 0806, Hazards]
- seconds: 43200
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 5}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 64800
  topic: travel
  parts:
  - {text: 'The party enters 0906, plains.'}
  offers:
  - id: 10
    label: Landmarks
    words: [explore, 0906, Landmarks]
  - id: 11
    label: Structures
    words: [explore, 0906, Structures]
  - id: 12
    label: Findings
    words: [explore, 0906, Findings]
  - id: 13
    label: Hazards
    words: [explore, 0906, Hazards]
- seconds: 64800
  topic: fight
  parts:
  - {who: 1}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 14}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 14}
  - {text: ' against 9 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 1
- seconds: 64800
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 2}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 2}
  - {text: ':'}
  about: 1
  follows: true
- seconds: 64800
  topic: fight
  parts:
  - {text: ' WIL 9 → 7.'}
  public:
  - {text: ' WIL 9 → 7.'}
  about: 1
  follows: true
- seconds: 64800
  topic: fight
  parts:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 16}
  - {text: ' against 12 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 16}
  - {text: ' against 12 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 4
- seconds: 64800
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 3}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 3}
  - {text: ':'}
  about: 4
  follows: true
- seconds: 64800
  topic: fight
  parts:
  - {text: ' WIL 12 → 9.'}
  public:
  - {text: ' WIL 12 → 9.'}
  about: 4
  follows: true
- seconds: 64800
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 3}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 86400
  topic: travel
  parts:
  - {text: 'The party enters 1006, plains.'}
  offers:
  - id: 14
    label: Landmarks
    words: [explore, '1006', Landmarks]
  - id: 15
    label: Structures
    words: [explore, '1006', Structures]
  - id: 16
    label: Findings
    words: [explore, '1006', Findings]
  - id: 17
    label: Hazards
    words: [explore, '1006', Hazards]
- seconds: 86400
  topic: travel
  parts:
  - {text: The party takes a Long Rest.}
  public:
  - {text: The party takes a Long Rest.}
- seconds: 86400
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 6}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 108000
  topic: travel
  parts:
  - {text: Dawn of day 2., tone: strong}
  public:
  - {text: Dawn of day 2., tone: strong}
- seconds: 108000
  topic: travel
  parts:
  - {text: ' Rations: 4 Food, 4 Water.'}
  follows: true
- seconds: 108000
  topic: travel
  parts:
  - {text: Weather}
  - {text: ' '}
  - {face: 3}
  - {text: ' '}
  - {face: 4}
  - {text: ': '}
  - {text: Cool, tone: strong}
  - {text: .}
  public:
  - {text: Weather}
  - {text: ': '}
  - {text: Cool, tone: strong}
  - {text: .}
- seconds: 108000
  topic: travel
  parts:
  - {who: 1}
  - {text: ':'}
  public:
  - {who: 1}
  - {text: ':'}
  about: 1
- seconds: 108000
  topic: travel
  parts:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 7 → 8, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 7 → 8, tone: good}
  - {text: .}
  about: 1
  follows: true
- seconds: 108000
  topic: travel
  parts:
  - {who: 3}
  - {text: ':'}
  public:
  - {who: 3}
  - {text: ':'}
  about: 3
- seconds: 108000
  topic: travel
  parts:
  - {text: ' Rested.', tone: quiet}
  public:
  - {text: ' Rested.', tone: quiet}
  about: 3
  follows: true
- seconds: 108000
  topic: travel
  parts:
  - {who: 4}
  - {text: ':'}
  public:
  - {who: 4}
  - {text: ':'}
  about: 4
- seconds: 108000
  topic: travel
  parts:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 9 → 10, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 9 → 10, tone: good}
  - {text: .}
  about: 4
  follows: true
- seconds: 108000
  topic: travel
  parts:
  - {who: 5}
  - {text: ':'}
  public:
  - {who: 5}
  - {text: ':'}
  about: 5
- seconds: 108000
  topic: travel
  parts:
  - {text: ' Rested.', tone: quiet}
  public:
  - {text: ' Rested.', tone: quiet}
  about: 5
  follows: true
- seconds: 108000
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 6}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 129600
  topic: travel
  parts:
  - {text: 'The party enters 1107, plains.'}
  offers:
  - id: 18
    label: Landmarks
    words: [explore, '1107', Landmarks]
  - id: 19
    label: Structures
    words: [explore, '1107', Structures]
  - id: 20
    label: Findings
    words: [explore, '1107', Findings]
  - id: 21
    label: Hazards
    words: [explore, '1107', Hazards]
- seconds: 129600
  topic: fight
  parts:
  - {who: 1}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 4}
  - {text: ' against 8 '}
  - {text: passes, tone: good}
  - {text: .}
  public:
  - {who: 1}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 4}
  - {text: ' against 8 '}
  - {text: passes, tone: good}
  - {text: .}
  about: 1
- seconds: 129600
  topic: fight
  parts:
  - {who: 5}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 3}
  - {text: ' against 10 '}
  - {text: passes, tone: good}
  - {text: .}
  public:
  - {who: 5}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 3}
  - {text: ' against 10 '}
  - {text: passes, tone: good}
  - {text: .}
  about: 5
- seconds: 129600
  topic: fight
  parts:
  - {who: 3}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 11 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 3}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 11 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 3
- seconds: 129600
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 2}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 2}
  - {text: ':'}
  about: 3
  follows: true
- seconds: 129600
  topic: fight
  parts:
  - {text: ' WIL 11 → 9.'}
  public:
  - {text: ' WIL 11 → 9.'}
  about: 3
  follows: true
- seconds: 129600
  topic: fight
  parts:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 17}
  - {text: ' against 10 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 17}
  - {text: ' against 10 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 4
- seconds: 129600
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 5}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 5}
  - {text: ':'}
  about: 4
  follows: true
- seconds: 129600
  topic: fight
  parts:
  - {text: ' WIL 10 → 5.'}
  public:
  - {text: ' WIL 10 → 5.'}
  about: 4
  follows: true
- seconds: 129600
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 4}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 151200
  topic: travel
  parts:
  - {text: 'The party enters 1207, plains.'}
  offers:
  - id: 22
    label: Landmarks
    words: [explore, '1207', Landmarks]
  - id: 23
    label: Structures
    words: [explore, '1207', Structures]
  - id: 24
    label: Findings
    words: [explore, '1207', Findings]
  - id: 25
    label: Hazards
    words: [explore, '1207', Hazards]
- seconds: 151200
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 3}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 172800
  topic: travel
  parts:
  - {text: 'The party enters Alder Bend (1308, town).'}
  offers:
  - id: 26
    label: Places
    words: [explore, '1308', Places]
  - id: 27
    label: Features
    words: [explore, '1308', Features]
  - id: 28
    label: Findings
    words: [explore, '1308', Findings]
  - id: 29
    label: Hazards
    words: [explore, '1308', Hazards]
- seconds: 172800
  topic: travel
  parts:
  - {text: The party takes a Long Rest.}
  public:
  - {text: The party takes a Long Rest.}
- seconds: 172800
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 5}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 194400
  topic: travel
  parts:
  - {text: Dawn of day 3., tone: strong}
  public:
  - {text: Dawn of day 3., tone: strong}
- seconds: 194400
  topic: travel
  parts:
  - {text: ' Rations: 4 Food, 4 Water.'}
  follows: true
- seconds: 194400
  topic: travel
  parts:
  - {text: Weather}
  - {text: ' '}
  - {face: 5}
  - {text: ' '}
  - {face: 5}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
  public:
  - {text: Weather}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
- seconds: 194400
  topic: travel
  parts:
  - {who: 1}
  - {text: ':'}
  public:
  - {who: 1}
  - {text: ':'}
  about: 1
- seconds: 194400
  topic: travel
  parts:
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {text: WIL 8 → 9, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {text: WIL 8 → 9, tone: good}
  - {text: .}
  about: 1
  follows: true
- seconds: 194400
  topic: travel
  parts:
  - {who: 3}
  - {text: ':'}
  public:
  - {who: 3}
  - {text: ':'}
  about: 3
- seconds: 194400
  topic: travel
  parts:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 9 → 10, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 1}
  - {text: ' '}
  - {text: WIL 9 → 10, tone: good}
  - {text: .}
  about: 3
  follows: true
- seconds: 194400
  topic: travel
  parts:
  - {who: 4}
  - {text: ':'}
  public:
  - {who: 4}
  - {text: ':'}
  about: 4
- seconds: 194400
  topic: travel
  parts:
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {text: WIL 5 → 7, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 2}
  - {text: ' '}
  - {text: WIL 5 → 7, tone: good}
  - {text: .}
  about: 4
  follows: true
- seconds: 194400
  topic: travel
  parts:
  - {who: 5}
  - {text: ':'}
  public:
  - {who: 5}
  - {text: ':'}
  about: 5
- seconds: 194400
  topic: travel
  parts:
  - {text: ' Rested.', tone: quiet}
  public:
  - {text: ' Rested.', tone: quiet}
  about: 5
  follows: true
- seconds: 194400
  topic: fight
  parts:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 18}
  - {text: ' against 7 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 4}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 18}
  - {text: ' against 7 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 4
- seconds: 194400
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 4}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 4}
  - {text: ':'}
  about: 4
  follows: true
- seconds: 194400
  topic: fight
  parts:
  - {text: ' WIL 7 → 3.'}
  public:
  - {text: ' WIL 7 → 3.'}
  about: 4
  follows: true
- seconds: 194400
  topic: fight
  parts:
  - {who: 5}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 12}
  - {text: ' against 10 '}
  - {text: fails, tone: bad}
  - {text: .}
  public:
  - {who: 5}
  - {text: ': '}
  - {text: WIL save}
  - {text: ' '}
  - {face: 12}
  - {text: ' against 10 '}
  - {text: fails, tone: bad}
  - {text: .}
  about: 5
- seconds: 194400
  topic: fight
  parts:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 1}
  - {text: ':'}
  public:
  - {text: ' Stress'}
  - {text: ' '}
  - {face: 1}
  - {text: ':'}
  about: 5
  follows: true
- seconds: 194400
  topic: fight
  parts:
  - {text: ' WIL 10 → 9.'}
  public:
  - {text: ' WIL 10 → 9.'}
  about: 5
  follows: true
- seconds: 194400
  topic: travel
  parts:
  - {text: Encounter check}
  - {text: ' '}
  - {face: 5}
  - {text: ': '}
  - {text: nothing}
  - {text: .}
- seconds: 216000
  topic: travel
  parts:
  - {text: 'The party enters 1408, plains.'}
  offers:
  - id: 30
    label: Landmarks
    words: [explore, '1408', Landmarks]
  - id: 31
    label: Structures
    words: [explore, '1408', Structures]
  - id: 32
    label: Findings
    words: [explore, '1408', Findings]
  - id: 33
    label: Hazards
    words: [explore, '1408', Hazards]
- seconds: 216000
  topic: travel
  parts:
  - {text: Weather}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
  public:
  - {text: Weather}
  - {text: ': '}
  - {text: Light Rain, tone: strong}
  - {text: .}
- seconds: 216000
  topic: travel
  parts:
  - {text: 'Hex 1006 is marked: camp.'}
- seconds: 216000
  topic: tables
  parts:
  - {text: Countryside Findings}
  - {text: ' '}
  - {face: 5}
  - {text: ' '}
  - {face: 1}
  - {text: ' 2d20', tone: quiet}
  - {text: ' '}
  - {face: 11}
  - {text: ' '}
  - {face: 6}
  - {text: ': '}
  - {text: 17 Water, tone: strong}
  offers:
  - id: 34
    label: Give to the party
    words: [loot, '17', water]
  - id: 35
    label: Give to…
    words: [award, 17 Water]
    instead_of: 34
  - id: 36
    label: Pin to hex
    words: [pin, '1408', 17 Water]
  - id: 37
    label: Show players
    words: [announce, 17 Water]
  result: {table: Countryside Findings, roll: d66 → 51, text: 17 Water}
- seconds: 216000
  topic: rulings
  parts:
  - {who: 38}
  - {text: ' is added.'}
- seconds: 216000
  topic: rulings
  parts:
  - {text: '8 are added: '}
  - {who: 39}
  - {text: ' to '}
  - {who: 46}
  - {text: .}
- seconds: 216000
  topic: rulings
  parts:
  - {who: 47}
  - {text: ' is added.'}
- seconds: 216000
  topic: rulings
  parts:
  - {who: 47}
  - {text: ' is hidden from the players.'}
- seconds: 216000
  topic: fight
  parts:
  - {text: A fight begins.}
  public:
  - {text: A fight begins.}
- seconds: 216000
  topic: fight
  parts:
  - {who: 1}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 6}
  - {text: ' against 13 '}
  - {text: passes, tone: good}
  - {text: ', and acts before the enemy.'}
  public:
  - {who: 1}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 6}
  - {text: ' against 13 '}
  - {text: passes, tone: good}
  - {text: ', and acts before the enemy.'}
  about: 1
- seconds: 216000
  topic: fight
  parts:
  - {who: 3}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 3}
  - {text: ' against 10 '}
  - {text: passes, tone: good}
  - {text: ', and acts before the enemy.'}
  public:
  - {who: 3}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 3}
  - {text: ' against 10 '}
  - {text: passes, tone: good}
  - {text: ', and acts before the enemy.'}
  about: 3
- seconds: 216000
  topic: fight
  parts:
  - {who: 4}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 8 '}
  - {text: fails, tone: bad}
  - {text: ', and acts after the enemy.'}
  public:
  - {who: 4}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 8 '}
  - {text: fails, tone: bad}
  - {text: ', and acts after the enemy.'}
  about: 4
- seconds: 216000
  topic: fight
  parts:
  - {who: 5}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 17}
  - {text: ' against 14 '}
  - {text: fails, tone: bad}
  - {text: ', and acts after the enemy.'}
  public:
  - {who: 5}
  - {text: ': '}
  - {text: DEX save}
  - {text: ' '}
  - {face: 17}
  - {text: ' against 14 '}
  - {text: fails, tone: bad}
  - {text: ', and acts after the enemy.'}
  about: 5
- seconds: 216000
  topic: fight
  parts:
  - {text: Round 1., tone: strong}
- seconds: 216000
  topic: fight
  parts:
  - {who: 1}
  - {text: ' shoots '}
  - {who: 39}
  - {text: ' (Heavy Pistol)'}
  public:
  - {who: 1}
  - {text: ' shoots '}
  - {who: 39}
  - {text: ' (Heavy Pistol)'}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 2}
  - {text: ' explodes'}
  - {text: ': 14 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 2}
  - {text: ' explodes'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 2 → 0, STR 10 → 0.'}
  about: 39
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {who: 39}
  - {text: ' '}
  - {text: is destroyed, tone: bad, moment: death}
  - {text: .}
  public:
  - {who: 39}
  - {text: ' '}
  - {text: is destroyed, tone: bad, moment: death}
  - {text: .}
  about: 39
  offers:
  - id: 48
    label: Check for what hears it
    words: [check, encounter]
- seconds: 216000
  topic: turns
  parts:
  - {who: 3}
  - {text: '''s turn.'}
- seconds: 216000
  topic: fight
  parts:
  - {who: 3}
  - {text: ' attacks '}
  - {who: 38}
  - {text: ' (Axe)'}
  public:
  - {who: 3}
  - {text: ' attacks '}
  - {who: 38}
  - {text: ' (Axe)'}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 3}
  - {text: ' explodes'}
  - {text: ', 15 − 1 Defense'}
  - {text: ': 14 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 3}
  - {text: ' explodes'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 12 → 0, STR 15 → 13.'}
  about: 38
  follows: true
- seconds: 216000
  topic: turns
  parts:
  - {who: 38}
  - {text: '''s turn.'}
- seconds: 216000
  topic: fight
  parts:
  - {who: 38}
  - {text: ' attacks '}
  - {who: 5}
  - {text: ' (Slam)'}
  public:
  - {who: 38}
  - {text: ' attacks '}
  - {who: 5}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 8}
  - {text: ': 8 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 8}
  - {text: ': 8 damage'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 5 → 0, STR 8 → 5.'}
  public:
  - {text: ' HP 5 → 0, STR 8 → 5.'}
  about: 5
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {text: STR save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 5 '}
  - {text: fails, tone: bad}
  - {text: ': '}
  - {text: Critical Damage, tone: bad}
  - {text: .}
  public:
  - {text: ' '}
  - {text: STR save}
  - {text: ' '}
  - {face: 15}
  - {text: ' against 5 '}
  - {text: fails, tone: bad}
  - {text: ': '}
  - {text: Critical Damage, tone: bad}
  - {text: .}
  about: 5
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' Injured: dies in 6 turns unless treated.'}
  public:
  - {text: ' Injured: dies in 6 turns unless treated.'}
  about: 5
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' Infection: '}
  - {text: STR save}
  - {text: ' '}
  - {face: 2}
  - {text: ' against 5 '}
  - {text: passes, tone: good}
  - {text: .}
  about: 5
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: 'Sluggish: Moves or attacks, never both in one round.', tone: quiet}
- seconds: 216000
  topic: turns
  parts:
  - {text: 'The '}
  - {text: Sluggish, tone: strong}
  - {text: ' horde''s turn.'}
- seconds: 216000
  topic: fight
  parts:
  - {who: 40}
  - {text: ' attacks '}
  - {who: 3}
  - {text: ' (Bite)'}
  public:
  - {who: 40}
  - {text: ' attacks '}
  - {who: 3}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 3}
  - {text: ': 3 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 3}
  - {text: ': 3 damage'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 5 → 2.'}
  public:
  - {text: ' HP 5 → 2.'}
  about: 3
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {who: 41}
  - {text: ' attacks '}
  - {who: 3}
  - {text: ' (Bite)'}
  public:
  - {who: 41}
  - {text: ' attacks '}
  - {who: 3}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 6}
  - {text: ': 6 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 6}
  - {text: ': 6 damage'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 2 → 0, STR 12 → 8.'}
  public:
  - {text: ' HP 2 → 0, STR 12 → 8.'}
  about: 3
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {text: STR save}
  - {text: ' '}
  - {face: 4}
  - {text: ' against 8 '}
  - {text: passes, tone: good}
  - {text: .}
  public:
  - {text: ' '}
  - {text: STR save}
  - {text: ' '}
  - {face: 4}
  - {text: ' against 8 '}
  - {text: passes, tone: good}
  - {text: .}
  about: 3
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' Infection: '}
  - {text: STR save}
  - {text: ' '}
  - {face: 16}
  - {text: ' against 8 '}
  - {text: fails, tone: bad}
  - {text: ': '}
  - {text: Infected, tone: bad}
  - {text: .}
  about: 3
  follows: true
- seconds: 216000
  topic: turns
  parts:
  - {who: 47}
  - {text: '''s turn.'}
- seconds: 216000
  topic: turns
  parts:
  - {who: 4}
  - {text: '''s turn.'}
- seconds: 216000
  topic: fight
  parts:
  - {who: 4}
  - {text: ' shoots '}
  - {who: 40}
  - {text: ' (Crossbow)'}
  public:
  - {who: 4}
  - {text: ' shoots '}
  - {who: 40}
  - {text: ' (Crossbow)'}
- seconds: 216000
  topic: fight
  parts:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 2}
  - {text: ' explodes'}
  - {text: ': 8 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 2}
  - {text: ' explodes'}
  - {text: .}
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: ' HP 2 → 0, STR 10 → 4.'}
  about: 40
  follows: true
- seconds: 216000
  topic: fight
  parts:
  - {text: Round 2., tone: strong}
- seconds: 216010
  topic: turns
  parts:
  - {who: 1}
  - {text: '''s turn.'}
- seconds: 216010
  topic: fight
  parts:
  - {who: 1}
  - {text: ' shoots '}
  - {who: 38}
  - {text: ' (Heavy Pistol)'}
  public:
  - {who: 1}
  - {text: ' shoots '}
  - {who: 38}
  - {text: ' (Heavy Pistol)'}
- seconds: 216010
  topic: fight
  parts:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 1}
  - {text: ' explodes'}
  - {text: ', 7 − 1 Defense'}
  - {text: ': 6 damage'}
  - {text: .}
  public:
  - {text: ' '}
  - {face: 6}
  - {text: ' '}
  - {face: 1}
  - {text: ' explodes'}
  - {text: .}
  follows: true
- seconds: 216010
  topic: fight
  parts:
  - {text: ' STR 13 → 7.'}
  about: 38
  follows: true
- seconds: 216010
  topic: fight
  parts:
  - {text: ' '}
  - {text: Enraged, tone: bad}
  - {text: ': two attacks a round.'}
  about: 38
  follows: true
- seconds: 216010
  topic: turns
  parts:
  - {who: 3}
  - {text: '''s turn.'}
- seconds: 216010
  topic: rulings
  parts:
  - {who: 1}
  - {text: ' has a new portrait.'}
- seconds: 216010
  topic: fight
  parts:
  - {text: 'Prepared, Ambush: 3 Runner.'}
- seconds: 216010
  topic: rulings
  parts:
  - {text: 'Card sent: Warning'}
  - {text: . The dam is failing}
- seconds: 216010
  topic: tables
  parts:
  - {text: Luck}
  - {text: ' '}
  - {face: 1}
  - {text: ': '}
  - {text: 'Terrible: the worst that could happen', tone: strong}
  offers:
  - id: 50
    label: Pin to hex
    words: [pin, '1408', 'Terrible: the worst that could happen']
  - id: 51
    label: Show players
    words: [announce, 'Terrible: the worst that could happen']
  - id: 52
    label: Shuffle
    words: [shuffle, Luck]
  result: {table: Luck, roll: d6 → 1, text: 'Terrible: the worst that could happen'}
readings:
- {seconds: 21600, who: 1, value: 9}
- {seconds: 21600, who: 3, value: 11}
- {seconds: 21600, who: 4, value: 12}
- {seconds: 21600, who: 5, value: 10}
- {seconds: 64800, who: 1, value: 7}
- {seconds: 64800, who: 4, value: 9}
- {seconds: 108000, who: 1, value: 8}
- {seconds: 108000, who: 4, value: 10}
- {seconds: 129600, who: 3, value: 9}
- {seconds: 129600, who: 4, value: 5}
- {seconds: 194400, who: 1, value: 9}
- {seconds: 194400, who: 3, value: 10}
- {seconds: 194400, who: 4, value: 7}
- {seconds: 194400, who: 4, value: 3}
- {seconds: 194400, who: 5, value: 9}
pictures: {5ac55aa8d205f93beee5e6e7e7fb03853fc8bedd0bf0ef415bca80068d2dafc2: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAABGdBTUEAALGPC/xhBQAAAAJiS0dEAP+Hj8y/AAAAB3RJTUUH6gwfAS8B0lhaQAAAABBJREFUCNdjrGOAACYGihgAJXoAjkPvg3sAAAAldEVYdGRhdGU6Y3JlYXRlADIwMjYtMTItMzFUMDE6NDc6MDErMDA6MDC7qHEaAAAAJXRFWHRkYXRlOm1vZGlmeQAyMDI2LTEyLTMxVDAxOjQ3OjAxKzAwOjAwyvXJpgAAAABJRU5ErkJggg==}
