# Compiles a program once, and runs it in a fork for each case; shared-interpreter.ts gives the protocol.
use nqp;
use NativeCall;
sub waitpid(int32, int32 is rw, int32 --> int32) is native {*}

my $source-file = @*ARGS.pop;
my $answers = open "/dev/fd/4", :a, :!out-buffer;
my $compiler := nqp::getcomp("Raku");
my Mu $program;

sub load {
    my $unit := $compiler.compile(slurp($source-file), :compunit_ok(1));
    $program := $compiler.backend.compunit_mainline($unit);
    CATCH { default { return "syntax " ~ Rakudo::Internals::JSON.to-json(.message.substr(0, 2000)) } }
    "loaded"
}

sub run-case(@words) {
    # Every fork would otherwise draw the same numbers.
    my $seed = (2 ** 53).rand.Int;
    if nqp::fork() -> $child {
        waitpid($child, my int32 $status, 0);
        return $status +& 127 ?? 128 + $status +& 127 !! $status +> 8;
    }
    srand $seed;
    $PROCESS::IN = open ".stdin";
    @*ARGS = @words.map: { Buf.new(.substr(1).comb(2).map(*.parse-base(16))).decode };
    $program();
    exit;
}

$answers.put: "ready";
for open("/dev/fd/3").lines {
    $answers.put: $_ eq "load" ?? load() !! run-case(.words.skip);
}
