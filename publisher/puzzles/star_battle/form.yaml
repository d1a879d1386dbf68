# How the web app words a Star Battle's own settings. templates/web/form.yaml explains the keys.
difficulty: {is_wide: true, choices: [easy, medium, hard, expert]}
size: {first: true, label: Size, help: "5 to 10. Hard starts at 7, and expert at 9.", usual: "8, or 10 for two stars"}
stars: {first: true, label: Stars, help: "In each row, column and region. Two need size 9 or 10.", usual: "1, or 2 from size 9"}
