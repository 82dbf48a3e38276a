// Reads requests and calls the ways that calls.ts wrote. What those name has a prefix, to be safe from the solution's macros.
#include "values.hpp"
#include "results.hpp"

namespace golf {

// A variable that the solution may change.
struct Watched {
  void *address;
  void (*report)(void *, Output &);
};

template <class T> Watched watched(T &variable) {
  return {&variable, [](void *address, Output &output) { output.put(*static_cast<T *>(address)); }};
}

struct Call {
  Value arguments;
  long take;
  Output output;
  Watched *given, out;

  template <class T> T &golf_take(int index) {
    T &taken = *allocate<T>(-1, 2);
    fill(taken, arguments.items[index]);
    given[index] = watched(taken);
    return taken;
  }

  int golf_length(int index) { return arguments.items[index].length; }

  // A result that goes to another function, which may take it by reference.
  template <class T> std::remove_reference_t<T> &golf_hold(T &&result) { return result; }

  template <class T> T &golf_out() {
    T &place = *allocate<T>(-1, 2);
    if constexpr (std::is_pointer_v<T>) place = allocate<std::remove_pointer_t<T>>(-1, (1 << 20) / sizeof *place);
    out = watched(place);
    return place;
  }

  template <class Run> void golf_give(Run run) {
    if constexpr (std::is_void_v<decltype(run())>) run();
    else output.put(run(), take);
  }
};

struct Way {
  static inline Way *last;
  long number;
  void (*run)(Call &);
  Way *previous;

  Way(long number, void (*run)(Call &)) : number(number), run(run), previous(last) { last = this; }
};

template <class> struct Declared;
template <class T> struct Declared<void(T)> {
  using Type = std::decay_t<T>;
};

inline void fail(Output &output, const char *status, const char *message) {
  output.text = status;
  output.put_string(message, __builtin_strlen(message));
}

inline void attempt(long number, Call &call) {
  Output &output = call.output;
  try {
    Way *way = Way::last;
    while (way && way->number != number) way = way->previous;
    if (!way) throw Misfit{"cannot be called with these arguments"};
    way->run(call);
    if (call.out.address) output.text = "ok ", call.out.report(call.out.address, output);
    if (output.text == "ok ") output.text += "null";
  } catch (Misfit misfit) {
    fail(output, "misfit ", misfit.why);
  } catch (std::exception &error) {
    fail(output, "error ", error.what());
  } catch (const char *message) {
    fail(output, "error ", message ? message : "threw an exception");
  } catch (...) {
    fail(output, "error ", "threw an exception");
  }
}

inline std::string answer(char *cursor) {
  for (int spaces = 0; spaces < 6;) spaces += *cursor++ == ' ';
  long way = strtol(cursor, &cursor, 10), take = strtol(cursor, &cursor, 10);
  bool is_text = strtol(cursor, &cursor, 10), reports_arguments = strtol(cursor, &cursor, 10);
  Call call{read_value(cursor), take, {"ok ", is_text}};
  call.given = allocate<Watched>(call.arguments.length);
  attempt(way, call);
  Output &output = call.output;
  if (reports_arguments) {
    output.text += "\t[";
    for (long at = 0; at < call.arguments.length; at++) {
      if (at) output.text += ',';
      if (call.given[at].address) call.given[at].report(call.given[at].address, output);
      else output.text += "null";
    }
    output.text += ']';
  }
  while (Block *block = blocks) blocks = block->next, block->release(block->address), delete block;
  return output.text;
}

}

template <class Function> using golf_declared = typename golf::Declared<Function>::Type;
using golf_way = golf::Way;

extern "C" void golf__flush_output();

int main() {
  FILE *requests = fdopen(3, "r");
  std::string marker;
  char *line = nullptr;
  size_t capacity = 0;
  for (long length; (length = getdelim(&line, &capacity, '\n', requests)) > 0;) {
    line[length - 1] = 0;
    std::string reply = marker.empty() ? "ready" : *line == 'l' ? std::string("loaded") + (line + 4) : golf::answer(line);
    if (marker.empty()) marker = line;
    golf__flush_output();
    printf("%s%s\n", marker.c_str(), reply.c_str());
    fflush(stdout);
  }
}
