# Names for the towns and cities of a generated map. Our own.
tables:
  - name: Place Names
    id: place-names
    group: People and names
    dice: d66
    house: true
    rows:
      11: Millbrook
      12: Harlan
      13: Dunmore
      14: Ashford
      15: Redwater
      16: Coldspring
      21: Pike's End
      22: Larkfield
      23: Stonebridge
      24: Weller
      25: Fairhaven
      26: Blackmoor
      31: Tanner's Ford
      32: Oakhurst
      33: Greeley
      34: Sable Creek
      35: Northgate
      36: Corbin
      41: Elmsworth
      42: Hollis
      43: Saltmarsh
      44: Wren Hill
      45: Kettle Falls
      46: Ironwood
      51: Marlow
      52: Cedar Flats
      53: Bracken
      54: Holloway
      55: Prosper
      56: Dry Wells
      61: Alder Bend
      62: Winslow
      63: Crowley
      64: Foxhollow
      65: Garrick
      66: Lantern Point
  - name: Place Name Parts
    id: place-name-parts
    group: People and names
    dice: d20
    house: true
    columns: [Start, End]
    rows:
      1: [Alder, bank]
      2: [Ash, borough]
      3: [Birch, bridge]
      4: [Black, brook]
      5: [Briar, bury]
      6: [Clay, dale]
      7: [Cold, field]
      8: [Crow, ford]
      9: [Deer, gate]
      10: [Elm, haven]
      11: [Fox, hurst]
      12: [Gray, mont]
      13: [Hazel, port]
      14: [Iron, ridge]
      15: [Mill, stead]
      16: [Oak, ton]
      17: [Pine, vale]
      18: [Red, ville]
      19: [Stone, well]
      20: [Wolf, wick]
