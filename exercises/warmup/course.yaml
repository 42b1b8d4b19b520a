title: {en: "Backtracking: warm-up", sv: "Backtracking: uppvärmning"}
reference: ../../reference/warmup
limits: {time: 2}
