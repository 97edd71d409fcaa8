# `rulewright import vale` follows this file. Paths start from the project's folder. You may add:
#   leave_out: [files or folders not to import]
#   publish: [private pages to import all the same]
#   reveal: [files whose comments and hidden parts are to be shown]
#   as_written: [pages or folders never to split, or to make a collection of]
#   keep: [files of this game, such as chapters/combat.yaml, that are now yours to edit]
format: 1
sources: [book]
decimal: point
