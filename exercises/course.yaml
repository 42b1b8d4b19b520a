title: "Backtracking: Uppgift 8.1–8.14"
