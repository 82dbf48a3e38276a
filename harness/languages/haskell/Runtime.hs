-- Reads requests, calls the ways that modules.ts wrote, and reports what `show` makes of each result.
module Runtime (Value, serve, item, int, float, bool, string, list) where

import Control.Exception
import Data.Char
import Data.List (intercalate)
import GHC.IO.Handle.FD (fdToHandle)
import System.IO
import System.IO.Unsafe (unsafePerformIO)

data Value = Whole Integer | Real Double | Items [Value]

-- The entry, the signature, and whether the arguments are packed.
type Way = ((Int, Int, Bool), Value -> String)

-- One call then serves both pure functions and actions. The solution does not see this instance.
instance Show a => Show (IO a) where
  show = show . unsafePerformIO

item :: Int -> Value -> Value
item index (Items values) = values !! index

int :: Num a => Value -> a
int (Whole number) = fromInteger number

float :: Fractional a => Value -> a
float (Real number) = realToFrac number

bool :: Value -> Bool
bool (Whole number) = number /= 0

string :: Value -> String
string = list (chr . int)

list :: (Value -> a) -> Value -> [a]
list each (Items values) = map each values

-- Many times faster than `read`.
whole :: Num a => String -> a
whole ('-' : digits) = negate (whole digits)
whole digits = foldl (\total digit -> 10 * total + fromIntegral (digitToInt digit)) 0 digits

parse :: [String] -> (Value, [String])
parse ("D" : word : rest) = (Real (read word), rest)
parse ("S" : count : rest) = (Items (map (Whole . whole) codes), after)
  where (codes, after) = splitAt (whole count) rest
parse ("L" : count : rest) = gather (whole count :: Int) [] rest
  where
    gather 0 values after = (Items (reverse values), after)
    gather left values before = let (value, after) = parse before in gather (left - 1) (value : values) after
parse (_ : word : rest) = (Whole (whole word), rest)

quote :: String -> String
quote text = '"' : concatMap escape text ++ "\""
  where
    escape char
      | char < ' ' || char `elem` "\"\\" || generalCategory char == Surrogate =
          "\\u" ++ [intToDigit (ord char `div` 16 ^ place `mod` 16) | place <- [3, 2, 1, 0 :: Int]]
      | otherwise = [char]

-- From the syntax of `show`, if it holds only numbers, bools, characters, strings, lists and tuples.
json :: String -> String
json "()" = "null"
json shown = maybe ("{\"other\":" ++ quote (take 200 shown) ++ "}") concat (sequence (pieces shown))
  where
    pieces "" = []
    pieces text@(first : rest)
      | first == '"', [(value, after)] <- reads text = Just (quote value) : pieces after
      | first == '\'', [(value, after)] <- reads text = Just (quote [value]) : pieces after
      | Just mark <- lookup first (zip "([]),"  "[[]],") = Just [mark] : pieces rest
      | word `elem` ["True", "False"] || all (`elem` "0123456789-.e") word = Just (map toLower word) : pieces remainder
      | otherwise = [Nothing]
      where (word, remainder) = break (`elem` ",)]") text

call :: [Way] -> [String] -> IO String
call ways (entry : signature : style : _ : _ : payload) =
  case lookup (whole entry, whole signature, style == "packed") ways of
    Nothing -> pure "misfit \"takes other arguments\""
    Just way -> forced ("ok " ++ json (way (fst (parse payload)))) `catches` [Handler misfit, Handler failure]
  where
    forced text = text <$ evaluate (length text)
    misfit (TypeError message) = pure ("misfit " ++ quote ("its type does not fit the challenge's: " ++ gist message))
    gist = unwords . takeWhile (`notElem` ["\8226", "Probable"]) . drop 3 . words
    failure problem = pure ("error " ++ quote (take 2000 (show (problem :: SomeException))))

serve :: [String] -> [Way] -> IO ()
serve names ways = do
  requests <- fdToHandle 3
  hSetEncoding stdout utf8
  marker : rest <- lines <$> hGetContents requests
  let reply text = putStrLn (marker ++ text) >> hFlush stdout
      answer ("call" : request) = call ways request
      answer _ = pure ("loaded {\"entries\":[" ++ intercalate "," (map quote names) ++ "]}")
  reply "ready"
  mapM_ (\line -> answer (words line) >>= reply) rest
