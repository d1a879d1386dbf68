# How the web app words a loop puzzle's own settings. templates/web/form.yaml explains the keys.
difficulty: {is_wide: true, choices: [easy, medium, hard, expert]}
size: {first: true, label: Size, help: "5, 6, 7, 8, 10 or 10x18. Expert starts at 7.", usual: "10, or smaller for children"}
