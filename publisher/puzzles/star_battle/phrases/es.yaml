star_battle:
  name: Batalla de estrellas
  title: Batalla de estrellas
  rules: Coloca {stars} en cada fila, cada columna y cada región de borde grueso. Las estrellas nunca
    se tocan, ni por una esquina.
  brief: Coloca {stars} por fila, columna y región, sin tocarse ni por una esquina.
  tips: Empieza por las regiones más pequeñas. Marca con un punto cada casilla que deba quedar vacía.
  stars: '{count} estrellas'
  stars_one: 1 estrella
  areas: las regiones de {cells}
  areas_one: la región de {cells}
  rows: las filas {first} a {last}
  columns: las columnas {first} a {last}
  suppose: Supón una estrella en {cell}.
  answer: '{cell} es una estrella.'
  so_stars: Por tanto, {cells} son estrellas.
  so_stars_one: Por tanto, {cells} es una estrella.
  so_empty: Por tanto, {cells} quedan vacías.
  so_empty_one: Por tanto, {cells} queda vacía.
  legend_ring: Un punto señala una casilla vacía, y un círculo, lo recién hallado.
  legend_trial: Las marcas menores se seguirían de la suposición.
  promise:
    easy: Siempre ayuda una región pequeña o una línea casi llena.
    medium: Hay que estudiar regiones mayores y compararlas con una o dos líneas.
    hard: Hay que contar estrellas en varias líneas y regiones.
    expert: En algún punto hay que suponer una estrella y seguirla hasta una contradicción.
  technique:
    touching: Vecinas
    full: Cuenta completa
    last_places: Últimos sitios
    confined: Región en línea
    needed_cell: Casilla necesaria
    crowding: Sin sitio
    blocks: Bloques
    shut_out: Casilla excluida
    counting: Recuento
    wide_counting: Recuento amplio
    two_lines: Dos líneas
    shares: Cuotas
    leftovers: Sobrantes
  gist:
    touching: las casillas que tocan una estrella quedan vacías
    full: una línea o región tiene todas sus estrellas
    last_places: quedan las casillas justas
    confined: una región aporta todas las estrellas de una línea
    needed_cell: sin esta casilla no caben las estrellas
    crowding: una estrella aquí dejaría sin sitio a una línea o región
  lesson:
    touching: Las estrellas nunca se tocan. Marca con un punto todas las casillas que rodean una estrella.
    full: Si una fila, columna o región tiene todas sus estrellas, sus demás casillas quedan vacías.
    last_places: Si a una línea o región le quedan tantas casillas libres como estrellas le faltan,
      todas son estrellas.
    confined: Si las casillas libres de una región están en una línea y a ambas les faltan las mismas
      estrellas, el resto de la línea queda vacío.
    needed_cell: Tapa una casilla libre de una región pequeña o de una línea. Si sus estrellas ya
      no caben, esa casilla es una estrella.
    crowding: Imagina una estrella dentro o al lado de una región pequeña o de una línea casi llena.
      Si no le deja sitio suficiente, su casilla queda vacía.
    blocks: En un bloque de 2×2 cabe una sola estrella. Si tantos bloques como estrellas faltan cubren
      una línea o región, cada uno lleva una. La casilla que toca todas las libres de un bloque queda
      vacía. La que está sola en su bloque es una estrella.
    shut_out: Mira cada sitio para la última estrella de una línea o región. Una casilla queda vacía
      si todos la tocan o completan su fila, columna o región.
    counting: Compara una o dos líneas con regiones a las que falten las mismas estrellas. Si las
      regiones están dentro, el resto de las líneas queda vacío. Si las cubren, queda vacío el resto
      de las regiones.
    wide_counting: Cuenta en tres o más líneas contiguas. Si unas regiones a las que faltan las mismas
      estrellas están dentro o las cubren, las casillas sobrantes quedan vacías.
    two_lines: Cubre con bloques de 2×2 las casillas libres de dos líneas contiguas. Si hay tantos
      bloques como estrellas faltan, cada uno lleva una.
    shares: Una región con poco sitio fuera de una o dos líneas ha de poner estrellas dentro. Si esas
      cuotas bastan a las líneas, las demás regiones no ponen ninguna.
    leftovers: Cuenta líneas y regiones, y resta. Si las casillas sobrantes llevan una o dos estrellas,
      trátalas como una región pequeña.
  step:
    touching: Ninguna estrella puede tocar la de {cells}.
    full: '{unit} no necesita más estrellas.'
    last_places: '{unit} tiene las casillas libres justas.'
    one_cell: '{cells} es una región de una sola casilla.'
    confined: '{unit} solo tiene casillas libres en {line}, y basta para completarla.'
    needed_cell: '{unit} no tiene sitio sin ciertas casillas.'
    crowding: '{unit} necesita sitio entre {cells}, y una estrella muy cercana se lo quitaría.'
    shut_out: '{unit} tiene su última estrella entre {cells}, y algunas casillas se descartan en todos
      los casos.'
    inside: Todas las estrellas que faltan en {lines} están en {regions}, sin casillas libres fuera.
    cover: Todas las estrellas que faltan en {regions} hacen falta en {lines}.
    two_lines: En {lines}, las estrellas que faltan van tan justas que siempre tocan ciertas casillas.
    two_lines_star: En {lines}, las estrellas que faltan no caben sin ciertas casillas.
    shares: Por falta de sitio fuera, todas las estrellas que faltan en {lines} están en {regions}.
    left: Al comparar {lines} con {regions}, {cells} han de llevar exactamente {count} de las estrellas.
  fault:
    touch: las estrellas de {cells} se tocan
    too_many: '{unit} tiene demasiadas estrellas'
    no_room: '{unit} no tiene sitio para las estrellas'
