// Writes out an unfinished line of stdout when the process aborts, as it does after a stack overflow.
use std::io::Write;

const SIGABRT: i32 = 6;

extern "C" {
    fn signal(number: i32, handler: Option<extern "C" fn(i32)>) -> usize;
}

/// When this returns, `abort` goes on to end the process.
extern "C" fn flush_output(_: i32) {
    unsafe { signal(SIGABRT, None) };
    let _ = std::io::stdout().flush();
}

extern "C" fn catch_abort() {
    unsafe { signal(SIGABRT, Some(flush_output)) };
}

#[used]
#[cfg_attr(target_os = "linux", link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = catch_abort;
