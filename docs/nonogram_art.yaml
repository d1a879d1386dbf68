drawings: {}
