#lang racket/base
;; Runs a program: once, or for each request in a new namespace. Without #lang, it is run as `racket -e` would.
(require (only-in racket file->string string-split) (only-in file/sha1 hex-string->bytes))

(define-namespace-anchor anchor)
(define arguments (vector->list (current-command-line-arguments)))
(define source (file->string (car arguments)))
(define compiled-module #f)

(define (run-module port)
  (unless compiled-module
    (set! compiled-module
          (parameterize ([read-accept-reader #t] [read-accept-lang #t])
            (compile (read-syntax 'solution.rkt port)))))
  (parameterize ([current-module-declare-name (make-resolved-module-path 'solution)])
    (eval compiled-module))
  (for ([path '((submod 'solution configure-runtime) 'solution (submod 'solution main))]
        #:when (module-declared? path))
    (dynamic-require path #f)))

(define (run-forms port)
  (namespace-require 'racket)
  (for ([form (in-port (lambda (in) (read-syntax 'solution.rkt in)) port)])
    (call-with-values (lambda () (eval (namespace-syntax-introduce form)))
                      (lambda results (for-each (current-print) results)))))

(define (run stdin args)
  (define status 1)
  (define custodian (make-custodian))
  (define namespace (make-base-namespace))
  (define port (open-input-string source))
  (port-count-lines! port)
  (namespace-attach-module (namespace-anchor->empty-namespace anchor) 'racket namespace)
  (parameterize ([current-custodian custodian]
                 [current-namespace namespace]
                 [current-input-port stdin]
                 [current-command-line-arguments (list->vector args)]
                 [error-print-context-length 0]
                 [exit-handler (lambda (code)
                                 (set! status (if (byte? code) code 0))
                                 (custodian-shutdown-all custodian))])
    (thread-wait (thread (lambda ()
                           (if (regexp-match? #px"(?m:^\\s*#(lang |![a-z]))" source) (run-module port) (run-forms port))
                           (exit 0)))))
  (flush-output)
  status)

(define (unhex word)
  (hex-string->bytes (substring word 1)))

(define (serve requests)
  (define marker (read-line requests))
  (define (reply text)
    (printf "~a~a\n" marker text)
    (flush-output))
  (reply "ready")
  (for ([line (in-lines requests)])
    (define parts (map unhex (cdr (string-split line))))
    (reply (if (null? parts)
               "loaded {}"
               (format "exit ~a" (run (open-input-bytes (car parts)) (map bytes->string/utf-8 (cdr parts))))))))

(if (null? (cdr arguments))
    (serve (open-input-file "/dev/fd/3"))
    (exit (run (current-input-port) (cddr arguments))))
