# A paperback with a black interior. Ingram's own calculator gives the spine's width.
name: IngramSpark
commercial: true

margin: 0.5in
# Ingram asks for half an inch. A thick book needs more, to be written in.
gutters:
  - {up_to: 150, inside: 0.5in}
  - {up_to: 400, inside: 0.625in}
  - {up_to: 600, inside: 0.75in}
  - {up_to: 1200, inside: 0.875in}

fewest_pages: 18
even_pages: true
last_page_blank: true

finest_line: 0.5pt
smallest_type: 6pt
lightest_tint: 0.1
bleed_if_needed: 0.125in
pdfx: CGATS TR 001

papers:
  - {name: white, most_pages: 1200}
  - {name: cream, most_pages: 1050}
  - {name: groundwood, most_pages: 1050}

custom_trims:
  smallest: 4x6
  largest: 8.5x11.69

cover:
  bleed: 0.125in
  spine_text_from: 48
  most_ink: 240

policies:
  - Its content guidelines list content "created using automated means" among what it may refuse. Ask before you spend time on a title.

bindings:
  booklet: none
