module benchmark

go 1.22

require urlward v0.0.0

replace urlward => ../../../src/go
