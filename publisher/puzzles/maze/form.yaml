# How the web app words a maze's own settings. templates/web/form.yaml explains the keys.
size: {first: true, label: Size, help: "Cells across, such as 15, or 15x20.", usual: to suit the grade}
shape: {first: true, label: Shape, help: The outline that the maze fills., widget: select, choices: shapes, usual: none, other: a letter or a number, accept: [picture]}
tiling: {first: true, label: Cells, help: ""}
crossings: {label: Passages cross over and under, usual: at master and extreme}
pictures: {label: Pictures at the start and the goal, usual: for children, widget: select, names: {"true": "Yes", "false": "No", christmas: Christmas, halloween: Halloween, easter: Easter, valentines: Valentine's Day, birthday: Birthday}}
