% Runs a program in a fork for each case; shared-interpreter.ts gives the protocol.
function golf_driver()
  requests = fopen("/dev/fd/3");
  answers = fopen("/dev/fd/4", "w");
  answer(answers, "ready");
  while ischar(line = next_line(requests))
    words = ostrsplit(line, " ");
    if strcmp(words{1}, "load")
      source = fileread([fileparts(mfilename("fullpath")) "/solution.txt"]);
      answer(answers, "loaded");
    else
      answer(answers, sprintf("%d", run_case(source, words(2:end))));
    end
  end
end

% `fgetl` would wait for the first character of the line after.
function line = next_line(file)
  line = fscanf(file, " %[^\n]", "C");
  if isempty(line) line = -1; end
end

function answer(file, text)
  fputs(file, [text "\n"]);
  fflush(file);
end

function status = run_case(source, words)
  child = fork();
  if child == 0 be_the_program(source, words); end
  [~, status] = waitpid(child);
  if WIFSIGNALED(status) status = 128 + WTERMSIG(status); else status = WEXITSTATUS(status); end
end

function be_the_program(source, words)
  dup2(fopen(".stdin"), stdin);
  % Every fork would otherwise draw the same numbers.
  for generator = {@rand, @randn, @rande, @randg, @randp} generator{1}("state", "reset"); end
  setappdata(0, "argv", cellfun(@(word) char(sscanf(word(2:end), "%2x"))', words', "UniformOutput", false));
  eval('function words = argv(), words = getappdata(0, "argv"); end');
  status = 0;
  try
    evalin("base", source);
  catch failure
    fputs(stderr, ["error: " failure.message "\n"]);
    status = 1;
  end
  fflush(stdout);
  % Octave's own shutdown takes longer than most programs.
  exec("/bin/sh", {"-c", sprintf("exit %d", status)});
end
