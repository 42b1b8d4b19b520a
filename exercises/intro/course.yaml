title: {en: A first course, sv: En första kurs}
reference: ../../reference/intro
