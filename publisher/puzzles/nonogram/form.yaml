# How the web app words a nonogram's own settings. templates/web/form.yaml explains the keys.
difficulty: {is_wide: true, choices: [easy, medium, hard, expert]}
size: {first: true, label: Size, help: "5, 10, 15, 20 or 25. Medium starts at 10, and expert at 15.", usual: "15, or 10 for children"}
picture: {first: true, label: Picture, help: What the answer shows., widget: drawing, catalogue: nonogram_pictures, accept: [picture]}
