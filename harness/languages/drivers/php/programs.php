<?php
// Runs a program in a fork for each case; shared-interpreter.ts gives the protocol. This process runs none of it, and
// draws no random number, so each fork seeds its own. State is kept in a class, so that every global is the solution's.

final class GolfDriver
{
    public static $file;
    private static $resources, $ending, $isEndingLast = false;

    /** Returns in each fork. */
    public static function serve(string $file): void
    {
        self::$file = $file;
        [$requests, $answers] = [fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w')];
        fwrite($answers, "ready\n");
        while ($line = fgets($requests)) {
            $words = explode(' ', rtrim($line));
            if ($words[0] === 'load') {
                fwrite($answers, function_exists('pcntl_fork') && function_exists('posix_kill') ? "loaded\n" : "unfit\n");
                continue;
            }
            // Forks share their place in stdin.
            rewind(STDIN);
            $child = pcntl_fork();
            if ($child < 0) exit(1);
            if ($child === 0) {
                array_map('fclose', [$requests, $answers]);
                self::becomeProgram(array_map(fn($word) => hex2bin(substr($word, 1)), array_slice($words, 1)));
                return;
            }
            pcntl_waitpid($child, $status);
            fwrite($answers, self::exitStatus($status) . "\n");
        }
        exit;
    }

    private static function exitStatus(int $status): int
    {
        if (pcntl_wifexited($status)) return pcntl_wexitstatus($status);
        return pcntl_wtermsig($status) === SIGUSR2 ? 0 : 128 + pcntl_wtermsig($status);
    }

    private static function becomeProgram(array $arguments): void
    {
        $_SERVER['argv'] = $GLOBALS['argv'] = [self::$file, ...$arguments];
        $_SERVER['argc'] = $GLOBALS['argc'] = 1 + count($arguments);
        foreach (['PHP_SELF', 'SCRIPT_NAME', 'SCRIPT_FILENAME', 'PATH_TRANSLATED'] as $name) $_SERVER[$name] = self::$file;
        $_SERVER['REQUEST_TIME'] = (int) $_SERVER['REQUEST_TIME_FLOAT'] = microtime(true);
        self::$resources = count(get_resources('stream'));
    }

    /**
     * PHP takes longer to unload itself than most programs take to run. So a program that reached its end, and has
     * nothing left to print, is ended by SIGUSR2, which stands for status 0. Any other ends in the usual way.
     */
    public static function endSoon(): void
    {
        register_shutdown_function(fn() => self::$ending = [new self]);
    }

    public function __destruct()
    {
        // An object that a destructor makes is destroyed after all of the program's.
        if (!self::$isEndingLast) {
            self::$isEndingLast = true;
            self::$ending[] = new self;
        } elseif (!ob_get_level() && !get_resources('stream filter') && count(get_resources('stream')) === self::$resources) {
            posix_kill(getmypid(), SIGUSR2);
        }
    }
}

GolfDriver::serve($argv[1]);
require GolfDriver::$file;
GolfDriver::endSoon();
