# How the web app words a Star Battle's own settings. templates/web/form.yaml explains the keys.
difficulty: {is_wide: true, choices: [easy, medium, hard, expert]}
size: {first: true, label: Size, help: "5, 6, 8 or 10. Hard starts at 8, and expert at 10.", usual: "8, or 10 for two stars"}
stars: {first: true, label: Stars, help: "In each row, column and region. Two need size 10.", usual: "1, or 2 at size 10"}
