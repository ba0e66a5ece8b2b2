# How each kind of furniture is drawn from above, with its back at the top.
# Numbers are hundredths of the piece's width and depth. A part within another is left unshaded.
#   box LEFT TOP WIDTH HEIGHT [ROUNDING]    oval LEFT TOP WIDTH HEIGHT    line X Y X Y ...    shape X Y X Y X Y ...
#   burst LEFT TOP WIDTH HEIGHT POINTS      cloud LEFT TOP WIDTH HEIGHT LOBES
# With `unit`, the drawing repeats along the piece, about once in that many squares.
altar: {parts: [box 0 0 100 100, box 30 0 40 100, line 50 20 50 80, line 42 40 58 40, oval 11 40 8 18, oval 81 40 8 18]}
barrel: {parts: [oval 0 0 100 100, oval 14 14 72 72, oval 54 30 14 14]}
barrier: {unit: 0.5, parts: [box 0 10 100 80, shape 0 90 50 10 100 10 50 90]}
bath: {tint: water, parts: [box 0 0 100 100 10, box 7 14 86 72 36, oval 16 44 6 12]}
bed: {parts: [box 0 0 100 100 10, box 16 6 68 17 10, line 0 30 100 30, line 0 39 100 39]}
bench: {parts: [box 0 0 100 100 12, line 0 33 100 33, line 0 66 100 66]}
boat: {parts: [shape 14 0 86 0 100 30 96 62 76 86 50 100 24 86 4 62 0 30, box 14 18 72 8, box 12 48 76 8, line 22 78 78 78]}
booth: {parts: [box 0 0 24 100 8, box 76 0 24 100 8, box 31 0 38 88, line 7 0 7 100, line 93 0 93 100]}
bunk: {parts: [box 0 0 100 88, box 6 14 17 60 10, line 30 0 30 88, box 62 88 24 12, line 74 88 74 100]}
bus: {parts: [box 0 0 100 100 14, box 8 92 84 5, box 30 14 40 10, box 30 44 40 10, box 30 70 40 10, line 9 4 9 88, line 91 4 91 88]}
bush: {tint: leaf, parts: [cloud 0 0 100 100 7, line 38 42 50 56 64 40]}
cabinet: {unit: 0.4, parts: [box 0 0 100 84, box 30 84 40 16]}
cage: {parts: [box 0 0 100 100, line 17 0 17 100, line 33 0 33 100, line 50 0 50 100, line 67 0 67 100, line 83 0 83 100, line 0 50 100 50]}
car: {parts: [box 6 0 88 100 28, shape 20 57 80 57 87 72 13 72, shape 17 15 83 15 78 26 22 26, line 22 26 20 57, line 78 26 80 57, box 0 63 6 4, box 94 63 6 4, line 18 95 32 97, line 82 95 68 97]}
chair: {parts: [box 4 0 92 24 10, box 10 24 80 72 18]}
counter: {parts: [box 0 0 100 100, line 0 74 100 74, box 72 16 14 42]}
crate: {parts: [box 0 0 100 100, box 13 13 74 74, line 13 13 87 87, line 87 13 13 87]}
crop: {unit: 0.6, tint: leaf, parts: [burst 8 8 84 84 6]}
desk: {parts: [box 0 0 100 60, box 32 10 36 12, box 36 32 28 14, box 33 65 34 33 12]}
double-bed: {parts: [box 0 0 100 100 7, box 9 6 36 17 7, box 55 6 36 17 7, line 0 30 100 30, line 0 39 100 39]}
fire: {tint: flame, parts: [cloud 0 0 100 100 10, oval 14 14 72 72, burst 22 22 56 56 7]}
fridge: {parts: [box 0 0 100 78, box 0 78 100 16, line 50 16 50 62, line 30 27 70 51, line 70 27 30 51]}
grave: {parts: [box 0 0 100 14 10, box 12 20 76 80 30, line 50 36 50 76, line 32 49 68 49]}
locker: {unit: 0.4, parts: [box 0 0 100 100, line 24 62 76 62, line 24 80 76 80]}
machine: {parts: [box 0 0 100 100 6, burst 8 16 50 68 10, oval 26 41 14 18, box 68 14 22 30, line 68 62 90 62, line 68 78 90 78]}
pew: {parts: [box 0 0 4 100, box 96 0 4 100, box 4 0 92 26, box 4 26 92 62]}
piano: {unit: 0.17, parts: [box 0 0 100 100, box 0 56 100 44, box 30 56 40 26]}
plant: {tint: leaf, parts: [burst 0 0 100 100 8, oval 38 38 24 24]}
pond: {tint: water, parts: [shape 2 48 6 28 16 12 30 4 44 6 56 14 68 12 82 16 94 30 99 50 95 70 84 86 68 96 52 97 38 88 24 84 10 72, line 26 40 33 36 40 40 47 36, line 54 64 61 60 68 64 75 60]}
pool: {tint: water, parts: [box 0 0 100 100 8, line 10 25 90 25, line 10 50 90 50, line 10 75 90 75]}
pump: {parts: [box 0 0 100 100 30, box 22 22 44 56, line 66 50 84 50, oval 80 40 12 20]}
round-table: {parts: [oval 19 19 62 62, box 37 0 26 16 6, box 37 84 26 16 6, box 0 37 16 26 6, box 84 37 16 26 6]}
rubble: {parts: [shape 4 30 26 6 50 20 44 52 16 58, shape 58 10 84 4 92 30 66 38, shape 52 56 78 46 98 70 80 96 56 86, shape 14 72 36 66 40 92 20 96]}
seats: {unit: 0.5, parts: [box 6 0 88 26 8, box 10 26 80 70 16]}
shelf: {unit: 0.9, parts: [box 0 0 100 100, box 9 18 22 56, box 38 18 16 66, oval 63 22 26 48]}
shower: {tint: water, parts: [box 0 0 100 100, oval 40 40 20 20, line 0 0 42 42, line 100 0 58 42, line 0 100 42 58, line 100 100 58 58]}
sink: {parts: [box 0 0 100 100 16, oval 16 26 68 60, line 50 6 50 44]}
sofa: {parts: [box 0 0 100 100 18, box 11 28 39 72, box 50 28 39 72]}
stage: {parts: [box 0 0 100 86, line 0 22 100 22, line 0 43 100 43, line 0 65 100 65, box 38 86 24 14]}
stove: {parts: [box 0 0 100 100, oval 14 10 27 35, oval 59 10 27 35, oval 14 55 27 35, oval 59 55 27 35]}
table: {unit: 0.8, parts: [box 0 22 100 56, box 26 0 48 17 8, box 26 83 48 17 8]}
tank: {parts: [oval 0 0 100 100, oval 36 36 28 28, line 50 0 50 36, line 50 64 50 100, line 0 50 36 50, line 64 50 100 50]}
tent: {parts: [shape 6 4 94 4 94 84 6 84, line 50 4 50 84, shape 6 84 50 100 94 84, line 0 0 6 4, line 100 0 94 4]}
toilet: {parts: [box 0 0 100 28 10, oval 10 28 80 72, oval 27 42 46 44]}
tree: {tint: leaf, parts: [cloud 0 0 100 100 10, line 50 50 50 24, line 50 50 73 60, line 50 50 30 68, line 50 36 62 28, line 40 59 28 52]}
truck: {parts: [box 0 0 100 68, line 0 17 100 17, line 0 34 100 34, line 0 51 100 51, box 6 71 88 29 16, shape 18 83 82 83 87 91 13 91]}
well: {tint: water, parts: [oval 0 0 100 100, oval 17 17 66 66, box 0 46 100 8]}
workbench: {parts: [box 0 0 100 86, line 0 18 100 18, box 76 70 12 30, line 14 62 34 42, box 31 32 7 18, line 50 40 62 66]}
