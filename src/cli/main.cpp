#include <cstdio>
#include <exception>
#include <iostream>

#include "cli/run.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

#ifdef _WIN32

bool isTerminal(std::FILE* stream) {
    return _isatty(_fileno(stream)) != 0;
}

/// While it lives, the console shows UTF-8, and files and pipes carry the same bytes as on Linux.
/// The manifest does the same for arguments and paths.
class Utf8Streams {
public:
    Utf8Streams() {
        SetConsoleOutputCP(CP_UTF8);
        for (std::FILE* const stream : {stdin, stdout}) {
            if (!isTerminal(stream)) {
                _setmode(_fileno(stream), _O_BINARY);
            }
        }
    }
    ~Utf8Streams() {
        std::cout.flush();
        SetConsoleOutputCP(usualCodePage_);
    }

private:
    UINT usualCodePage_ = GetConsoleOutputCP();
};

#else

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

}  // namespace

int main(int argc, char** argv) {
#ifdef _WIN32
    const Utf8Streams streams;
#endif
    try {
        return vimanam::cli::run({argv + 1, argv + argc},
                                 {std::cin, std::cout, std::cerr, isTerminal(stderr)});
    } catch (const std::exception& error) {
        std::cerr << "vimanam-cli: " << error.what() << '\n';
        return 1;
    }
}
