# How the web app words a Bridges puzzle's own settings. templates/web/form.yaml explains the keys.
difficulty: {is_wide: true, choices: [easy, medium, hard, expert]}
size: {first: true, label: Size, help: "7, 9, 10, 13, 15, 17 or 10x14. Expert starts at 9.", usual: "10, or smaller for children"}
