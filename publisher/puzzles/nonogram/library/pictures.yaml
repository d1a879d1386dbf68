languages: [en, de, es, fr, zh]
pictures:
  heart: {glyph: heart, sizes: [5, 10, 15, 20, 25], names: [Heart, Herz, Corazón, Cœur, 爱心]}
  fish: {glyph: fish, sizes: [10, 15, 20, 25], names: [Fish, Fisch, Pez, Poisson, 鱼]}
  house: {glyph: house, sizes: [5, 10, 15, 20, 25], names: [House, Haus, Casa, Maison, 房子]}
  apple: {glyph: apple-whole, sizes: [10, 15, 20, 25], names: [Apple, Apfel, Manzana, Pomme, 苹果]}
  star: {glyph: star, sizes: [10, 15, 20, 25], names: [Star, Stern, Estrella, Étoile, 星星]}
  car: {glyph: car-side, sizes: [10, 15, 20, 25], names: [Car, Auto, Coche, Voiture, 汽车]}
  dog: {glyph: dog, sizes: [10, 15, 20, 25], names: [Dog, Hund, Perro, Chien, 狗]}
  tree: {glyph: tree, sizes: [10, 15, 20, 25], names: [Tree, Baum, Árbol, Arbre, 树]}
  ghost: {glyph: ghost, sizes: [10, 15, 20, 25], names: [Ghost, Gespenst, Fantasma, Fantôme, 幽灵]}
  ice-cream: {glyph: ice-cream, sizes: [10, 15, 20, 25], names: [Ice cream, Eis, Helado, Glace, 冰淇淋]}
  cat: {glyph: cat, sizes: [10, 15, 20, 25], names: [Cat, Katze, Gato, Chat, 猫]}
  crown: {glyph: crown, sizes: [10, 15, 20, 25], names: [Crown, Krone, Corona, Couronne, 王冠]}
  shirt: {glyph: shirt, sizes: [10, 15, 20, 25], names: [T-shirt, T-Shirt, Camiseta, Tee-shirt, T恤]}
  rocket: {glyph: rocket, sizes: [10, 15, 20, 25], names: [Rocket, Rakete, Cohete, Fusée, 火箭]}
  cloud: {glyph: cloud, sizes: [10, 15, 20, 25], names: [Cloud, Wolke, Nube, Nuage, 云]}
  horse: {glyph: horse, sizes: [10, 15, 20, 25], names: [Horse, Pferd, Caballo, Cheval, 马]}
  bell: {glyph: bell, sizes: [10, 15, 20, 25], names: [Bell, Glocke, Campana, Cloche, 铃铛]}
  sailboat: {glyph: sailboat, sizes: [10, 15, 20, 25], names: [Sailing boat, Segelboot, Velero, Voilier, 帆船]}
  egg: {glyph: egg, sizes: [10, 15, 20, 25], names: [Egg, Ei, Huevo, Œuf, 蛋]}
  tower: {glyph: chess-rook, sizes: [5, 10, 15, 20, 25], names: [Tower, Turm, Torre, Tour, 塔楼]}
  dove: {glyph: dove, sizes: [10, 15, 20, 25], names: [Dove, Taube, Paloma, Colombe, 鸽子]}
  moon: {glyph: moon, sizes: [10, 15, 20, 25], names: [Moon, Mond, Luna, Lune, 月亮]}
  truck: {glyph: truck, sizes: [10, 15, 20, 25], names: [Truck, Lastwagen, Camión, Camion, 卡车]}
  gem: {glyph: gem, sizes: [10, 15, 20, 25], names: [Gem, Edelstein, Gema, Pierre précieuse, 宝石]}
  snowman: {glyph: snowman, sizes: [10, 15, 20, 25], names: [Snowman, Schneemann, Muñeco de nieve, Bonhomme de neige, 雪人]}
  cup: {glyph: mug-saucer, sizes: [10, 15, 20, 25], names: [Cup, Tasse, Taza, Tasse, 杯子]}
  plane: {glyph: plane, sizes: [10, 15, 20, 25], names: [Plane, Flugzeug, Avión, Avion, 飞机]}
  clover: {glyph: clover, sizes: [10, 15, 20, 25], names: [Clover, Kleeblatt, Trébol, Trèfle, 四叶草]}
  tooth: {glyph: tooth, sizes: [10, 15, 20, 25], names: [Tooth, Zahn, Diente, Dent, 牙齿]}
  frog: {glyph: frog, sizes: [10, 15, 20, 25], names: [Frog, Frosch, Rana, Grenouille, 青蛙]}
  trophy: {glyph: trophy, sizes: [10, 15, 20, 25], names: [Trophy, Pokal, Trofeo, Trophée, 奖杯]}
  sun: {glyph: sun, sizes: [10, 15, 20, 25], names: [Sun, Sonne, Sol, Soleil, 太阳]}
  key: {glyph: key, sizes: [10, 15, 20, 25], names: [Key, Schlüssel, Llave, Clé, 钥匙]}
  robot: {glyph: robot, sizes: [10, 15, 20, 25], names: [Robot, Roboter, Robot, Robot, 机器人]}
  drop: {glyph: droplet, sizes: [10, 15, 20, 25], names: [Drop, Tropfen, Gota, Goutte, 水滴]}
  bird: {glyph: crow, sizes: [10, 15, 20, 25], names: [Bird, Vogel, Pájaro, Oiseau, 小鸟]}
  mitten: {glyph: mitten, sizes: [10, 15, 20, 25], names: [Mitten, Fäustling, Manopla, Moufle, 手套]}
  umbrella: {glyph: umbrella, sizes: [10, 15, 20, 25], names: [Umbrella, Regenschirm, Paraguas, Parapluie, 雨伞]}
  bone: {glyph: bone, sizes: [10, 15, 20, 25], names: [Bone, Knochen, Hueso, Os, 骨头]}
  tent: {glyph: tent, sizes: [10, 15, 20, 25], names: [Tent, Zelt, Tienda de campaña, Tente, 帐篷]}
