# Bands and communities in The Dead Are Coming by Diogo Nogueira.
band_week: {food: 50, water: 50}
band_week_of_battle: {food: 100, water: 100, bullets: 50, fuel: 10}
# For each 100 people.
community_month: {food: 1500, water: 1500, bullets: 100, fuel: 100}
activities:
  water: {title: Seek water, save: dex, gives: d6x100}
  food: {title: Farm food, save: str, gives: d6x100}
  bullets: {title: Gather bullets, save: wil, gives: d4x10}
  fuel: {title: Collect fuel, save: dex, gives: d4x10}
  population: {title: Recruit people, save: wil, gives: d20}
  walls: {title: Reinforce walls, save: str}
  scout: {title: Scout ahead}
  other: {title: Something else}
# By the Luck roll. learns: 1 is partial news, 2 complete, 3 complete with more besides.
scouting:
  1: {lost: 20, learns: 0, text: nobody comes back}
  2: {lost: 10, learns: 0, text: "half come back, with no news"}
  3: {lost: 10, learns: 1, text: "half come back, with partial news"}
  4: {lost: 0, learns: 1, text: "all come back, with partial news"}
  5: {lost: 0, learns: 2, text: "all come back, with full news"}
  6: {lost: 0, learns: 3, text: "all come back, with full news and more besides"}
