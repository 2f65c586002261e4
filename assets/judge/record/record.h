// Logs the values of a rewritten program. src/checker/recorder/log.rs describes the log.
// It is C++11, and includes little, since a program may have a global called `index` or `y1`.
#include <cstdio>
#include <tuple>
#include <type_traits>
#include <utility>

namespace mazewright_log {

const int MAX_EVENTS = 1000000, MAX_FIELDS = 8;
// A crash loses what is still in the buffer, so this many events go out one by one.
const int UNBUFFERED = 30000;
static int count;

inline std::FILE* file() {
    static std::FILE* opened = std::fopen("mazewright-log", "wb");
    return opened;
}

inline void end_line() {
    std::fputs(++count == MAX_EVENTS ? "\ncut\n" : "\n", file());
    if (count <= UNBUFFERED || count == MAX_EVENTS) std::fflush(file());
}

inline void number(const char* kind, long double value) {
    std::fprintf(file(), " %s%lld", kind, static_cast<long long>(value > 4e18L ? 4e18L : value < -4e18L ? -4e18L : value));
}

// Of the overloads that compile, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void fields(const T& value, int depth);

inline bool opens(int depth) {
    if (depth == 0) std::fputs(" (", file());
    return depth < 2;
}

template <class T> void parts(const T&, int, Rank<0>) {}

// A plain struct is taken to be made of ints.
template <class T>
typename std::enable_if<std::is_class<T>::value && std::is_trivially_destructible<T>::value && sizeof(T) % sizeof(int) == 0
                        && sizeof(T) <= MAX_FIELDS * sizeof(int)>::type
parts(const T& value, int depth, Rank<1>) {
    int words[MAX_FIELDS];
    for (unsigned at = 0; at < sizeof(T); at++) reinterpret_cast<char*>(words)[at] = (&reinterpret_cast<const char&>(value))[at];
    opens(depth);
    for (unsigned at = 0; at < sizeof(T) / sizeof(int); at++) number("", words[at]);
}

template <class T> auto parts(const T& value, int depth, Rank<2>) -> decltype(value.data(), value.size(), void()) {
    if (opens(depth) && value.size() <= MAX_FIELDS) {
        for (unsigned at = 0; at < value.size(); at++) fields(value.data()[at], depth + 1);
    }
}

template <class A, class B> void parts(const std::pair<A, B>& value, int depth, Rank<3>) {
    opens(depth);
    fields(value.first, 1);
    fields(value.second, 1);
}

template <std::size_t N, class... T> typename std::enable_if<N == sizeof...(T)>::type elements(const std::tuple<T...>&) {}

template <std::size_t N, class... T> typename std::enable_if<(N < sizeof...(T))>::type elements(const std::tuple<T...>& value) {
    fields(std::get<N>(value), 1);
    elements<N + 1>(value);
}

template <class... T> void parts(const std::tuple<T...>& value, int depth, Rank<3>) {
    opens(depth);
    elements<0>(value);
}

// An element of vector<bool> or of a bitset.
template <class T> auto parts(const T& value, int, Rank<3>) -> decltype(std::declval<T&>().flip(), value.operator bool(), void()) {
    number("b", static_cast<bool>(value));
}

template <class T> typename std::enable_if<std::is_arithmetic<T>::value>::type parts(const T& value, int, Rank<3>) {
    const bool is_letter = std::is_same<T, char>::value && static_cast<long double>(value) >= ' ';
    number(std::is_same<T, bool>::value ? "b" : is_letter ? "c" : "", value);
}

template <class T> void fields(const T& value, int depth) { parts(value, depth, Rank<3>()); }

// The length is -1 where it is not known. A string may be read at its very end, and a map anywhere.
template <class T> long long length(const T&, Rank<0>) { return -1; }
template <class T, std::size_t N> long long length(const T (&)[N], Rank<1>) { return N; }
template <class T> auto length(const T& array, Rank<1>) -> decltype(array.capacity(), 0LL) { return array.size(); }
template <class T> auto length(const T& text, Rank<2>) -> decltype(text.c_str(), 0LL) { return text.size() + 1; }

template <class T> typename std::enable_if<std::is_integral<T>::value, bool>::type is_outside(T index, long long length) {
    return length >= 0 && (static_cast<long long>(index) < 0 || static_cast<long long>(index) >= length);
}

template <class T> typename std::enable_if<!std::is_integral<T>::value, bool>::type is_outside(const T&, long long) { return false; }

template <class T> void write(int site, const T& value, long long length = -1) {
    if (count >= MAX_EVENTS) return;
    std::fprintf(file(), "%d", site);
    fields(value, 0);
    if (is_outside(value, length)) number("!", length);
    end_line();
}

}  // namespace mazewright_log

template <class T> T mazewright_value(int site, T&& value) {
    mazewright_log::write(site, value);
    return std::forward<T>(value);
}

// An array of variable length is no template argument, so it comes to the overloads with a `long`.
template <class T> T* mazewright_value(long, T* row) { return row; }

template <class T> T mazewright_index(int site, T&& index) { return mazewright_value(site, std::forward<T>(index)); }

template <class T, class Array> T mazewright_index(int site, T&& index, const Array& array) {
    mazewright_log::write(site, index, mazewright_log::length(array, mazewright_log::Rank<2>()));
    return std::forward<T>(index);
}

template <class T> T mazewright_index(long site, T&& index, const void*) {
    return mazewright_value(static_cast<int>(site), std::forward<T>(index));
}

inline bool mazewright_test(int site, bool value) { return mazewright_value(site, value); }

inline void mazewright_mark(int site) { mazewright_log::write(site, nullptr); }

// Braces have no type of their own, so they get that of the queue's elements.
template <class Queue> typename std::decay<Queue>::type::value_type mazewright_braced(int site, typename std::decay<Queue>::type::value_type element) {
    return mazewright_value(site, std::move(element));
}

template <class Queue, class... Parts> typename std::decay<Queue>::type::value_type mazewright_emplaced(int site, Parts&&... parts) {
    typename std::decay<Queue>::type::value_type element(std::forward<Parts>(parts)...);
    return mazewright_value(site, std::move(element));
}
