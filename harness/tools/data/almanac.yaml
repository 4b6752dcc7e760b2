# The corpus of `search`. The Verrin Isles are fictional, so no answer can come from memory.
Calder lighthouse: The Calder lighthouse is 47 metres tall and was first lit in 1868.
Skerrow lighthouse: The Skerrow lighthouse is 29 metres tall and was first lit in 1902.
Port Ansel: Port Ansel is the capital of the Verrin Isles and has 18400 residents.
Dunmarrow: Dunmarrow is a fishing town of 5200 residents on the island of Halsey.
Halsey: Halsey is the largest island, with an area of 312 square kilometres.
Orrin: Orrin is the smallest inhabited island, with an area of 26 square kilometres.
Mount Tavish: Mount Tavish is the highest summit of the isles, at 884 metres.
Lough Merrow: Lough Merrow is a freshwater lake on Halsey whose greatest depth is 63 metres.
Kestrel ferry: The Kestrel ferry carries 240 passengers and sails from Port Ansel to Orrin.
Petrel ferry: The Petrel ferry carries 90 passengers and crosses to Dunmarrow in 35 minutes.
Ferry fares: An adult ferry ticket costs 14 crowns, and a child ticket costs 6 crowns.
Tarn viaduct: The Tarn viaduct is 420 metres long, has 21 arches and opened in 1911.
Coast railway: The coast railway runs 58 kilometres and calls at 9 stations.
Gannet wind farm: The Gannet wind farm has 16 turbines, each rated at 4.5 megawatts.
Brack reservoir: The Brack reservoir holds 7300 megalitres and supplies the capital.
Lantern festival: The lantern festival is held each October in the town of Dunmarrow.
Puffin colony: The puffin colony on Orrin counted 12600 breeding pairs at the last survey.
Maritime museum: The maritime museum opened in 1954 and keeps the lens of the Skerrow light.
