module urlward

go 1.22
