name: Clojure
extensions: [clj]
aliases: [babashka]
tool:
  commands: [clojure]
  starts: []
  folders: [maven-repo]
  version: [-e, (clojure-version)]
  needs: [java]
  mounts: [/etc/java*]
  apt: [clojure, default-jre-headless]
driver: clojure
freeForm: true
outOfMemory: \bOutOfMemoryError\b
editor: clojure
starter:
  input: argv
  print: (println "{text}")
  read: (def {name} (nth *command-line-args* {index}))
  batch: (doseq [x *command-line-args*] {print})
selfTest: (pr 'ok)
shapes:
  - { challenge: add, source: "(pr(+(read)(read)))" }
  - { challenge: add, source: "(prn(apply +(map read-string *command-line-args*)))(flush)(System/exit 0)" }
  - { challenge: reverse, source: "(print(str/reverse(read-line)))" }
