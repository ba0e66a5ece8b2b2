# The places and weathers of Jaundice Zombie Builder 4.0, in our words. The dice are ours.
tables:
  - name: Barnestown Locations
    id: barnestown-locations
    fixed: true
    group: Jaundice
    dice: d10
    starred: true
    columns: [Place, Character]
    rows:
      1: [Whitewood, "Once Irish, now Middle Eastern: mosques, halal shops and the odd pub"]
      2: [Brighton, "Conservative and churchgoing, beside woods with a bad name"]
      3: [Edgarton, "The oldest quarter, run down and hard policed"]
      4: [Barnes University, "A liberal arts campus among cafes and bookshops"]
      5: [Downtown, "Offices, smart shops and streets jammed with cars"]
      6: [Ochreville, "Overlooked and elderly: flats, hospices and medical suppliers"]
      7: [Bellbank, "Parks, trees and a lighthouse for the tourists"]
      8: [Staging Post, "Soldiers who hold the interstate shut"]
      9: [Rally Point, "Soldiers at a barricade, promised a way out"]
      10: [River Checkpoint, "Soldiers who let nothing cross the water, living or dead"]
  - name: Jaundice Weather
    id: jaundice-weather
    group: Jaundice
    dice: d6
    house: true
    rows: {1: Fog, 2: Rain, 3: Thunderstorm, 4: Hail, 5: Snow, 6: Blizzard}
