# Runs a program in a fork for each case; shared-interpreter.ts gives the protocol.
STATUS_FILE <- file.path(getwd(), ".status")
answers <- file("/dev/fd/4", "w", raw = TRUE)
answer <- function(text) {
  writeLines(as.character(text), answers)
  flush(answers)
}

from_hex <- function(word) {
  starts <- seq(2, by = 2, length.out = nchar(word) %/% 2)
  if (length(starts)) rawToChar(as.raw(strtoi(substring(word, starts, starts + 1), 16))) else ""
}

# R's own way out is slow.
leave <- function(save = "default", status = 0, runLast = TRUE) {
  flush(stdout())
  unlink(tempdir(), recursive = TRUE)
  writeBin(as.raw(status %% 256), STATUS_FILE)
  tools::pskill(Sys.getpid(), tools::SIGKILL)
}

be_the_program <- function(expressions, args) {
  stand_ins$q <- stand_ins$quit <- leave
  stand_ins$commandArgs <- function(trailingOnly = FALSE) c(if (!trailingOnly) c("R", "--args"), args)
  tempdir(check = TRUE)
  compiler::enableJIT(3)
  tryCatch(
    for (expression in expressions) {
      result <- withVisible(eval(expression, globalenv()))
      if (result$visible) stand_ins$print(result$value)
    },
    error = function(error) {
      message("Error: ", conditionMessage(error))
      leave(status = 1)
    }
  )
  leave()
}

run <- function(expressions, args) {
  # Forks share their place in stdin.
  input <- file("stdin", "rb")
  seek(input, 0)
  close(input)
  # Only an estranged fork keeps its stdin. It cannot be waited for, so it leaves its status in a file.
  child <- parallel:::mcfork(estranged = TRUE)
  if (inherits(child, "masterProcess")) be_the_program(expressions, args)
  while (tools::pskill(child$pid, 0L)) Sys.sleep(0.0005)
  on.exit(unlink(STATUS_FILE))
  if (file.exists(STATUS_FILE)) as.integer(readBin(STATUS_FILE, "raw")) else 137
}

# R reads each of its functions from disk at its first use. This saves the forks that, for those that are likely to be used.
preload <- function(expressions) {
  names <- c(all.names(expressions), "format.default", "print.default", "be_the_program", "leave", "print_bare")
  for (depth in 1:3) {
    found <- lapply(unique(names), function(name) get0(name, globalenv(), ifnotfound = get0(name)))
    names <- unlist(lapply(Filter(is.function, found), function(each) all.names(body(each))))
  }
}

# Each fork would otherwise load these for itself.
for (package in c("parallel", "tools")) loadNamespace(package)
compiler::cmpfun(function(x) for (i in x) x[i] <- if (i > 1) paste(i) else i + 1)
answer("ready")
while (length(line <- readLines(requests, 1))) {
  words <- strsplit(line, " ", fixed = TRUE)[[1]]
  if (words[1] == "load") {
    expressions <- parse_source()
    preload(expressions)
    answer(if (is.character(expressions)) expressions else "loaded")
  } else {
    answer(run(expressions, vapply(words[-1], from_hex, "", USE.NAMES = FALSE)))
  }
}
quit()
