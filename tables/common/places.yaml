# Names for the towns and cities of a generated map. Our own.
tables:
  - name: Place Names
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
