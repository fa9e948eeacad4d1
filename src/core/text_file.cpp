#include "core/text_file.h"

#include <boost/nowide/utf/convert.hpp>

#include <array>
#include <cstdint>
#include <fstream>

#include "core/error.h"

namespace vimanam {
namespace {

namespace utf = boost::nowide::utf;

template <typename Unit>
std::string toUtf8(std::basic_string_view<Unit> units) {
    return utf::convert_string<char>(units.data(), units.data() + units.size());
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(bigEndian ? (first * 256) + second : (second * 256) + first);
    }
    // The library would drop what follows half a pair, which may be a comma or a quotation mark.
    using Utf16 = utf::utf_traits<char16_t>;
    for (std::size_t at = 0; at + 1 < units.size(); ++at) {
        if (Utf16::trail_length(units[at]) > 0 && !Utf16::is_trail(units[at + 1])) {
            units[at] = u'\uFFFD';
        }
    }
    return toUtf8<char16_t>(units);
}

/// Windows-1252 is the first 256 characters of Unicode, but for these 32.
std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view from0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::u16string units;
    for (const char byte : bytes) {
        const char16_t code = static_cast<unsigned char>(byte);
        units += code >= 0x80 && code < 0xA0 ? from0x80[code - 0x80] : code;
    }
    return toUtf8<char16_t>(units);
}

}  // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(bytes.substr(2), bytes.front() == '\xFE');
    }
    // Without a mark, UTF-16 shows itself by the zero halves of its ASCII characters, which lie
    // an even distance apart. One stray zero, or a run of them, is damage.
    const std::size_t zero = bytes.substr(0, 200).find('\0');
    const std::size_t next = zero == std::string_view::npos ? zero : bytes.find('\0', zero + 1);
    if (next != std::string_view::npos && (next - zero) % 2 == 0) {
        return fromUtf16(bytes, zero % 2 == 0);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    return toUtf8(bytes) == bytes ? std::string(bytes) : fromWindows1252(bytes);
}

std::string readTextFile(const std::filesystem::path& path, int megabytes) {
    const std::uintmax_t limit = static_cast<std::uintmax_t>(megabytes) << 20U;
    const Message tooLarge =
        translate("Files", "The file is too large. The limit is %1 MB.").arg(megabytes);
    std::error_code failure;
    if (std::filesystem::is_directory(path, failure)) {
        throw InputError(translate("Files", "This is a folder, not a file."));
    }
    if (!std::filesystem::exists(path, failure) && !failure) {
        throw InputError(translate("Files", "There is no such file."));
    }
    if (const std::uintmax_t size = std::filesystem::file_size(path, failure);
        !failure && size > limit) {
        throw InputError(tooLarge);
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 16384> block{};
    // A pipe has no size, so the limit holds while reading too.
    while (file && bytes.size() <= limit) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > limit) {
        throw InputError(tooLarge);
    }
    if (!file.eof()) {
        throw InputError(translate("Files", "The file cannot be read. Check its permissions."));
    }
    return decodeText(bytes);
}

}  // namespace vimanam
