#include "core/record.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "core/line_format.h"
#include "core/notation.h"
#include "core/setup.h"
#include "core/text.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

LineFormat recordFormat(int version = recordVersion) {
    return {
        .signature = "vimanam record",
        .version = version,
        .foreign = translate("Files", "This is not a Vimanam game. A game begins with \"%1 1\"."),
        .newer = translate("Files",
                           "This game was saved by a newer Vimanam, in version %1 of the "
                           "format. This one reads up to version %2.")};
}

std::string seatLine(Seat seat, const SeatSetup& who) {
    std::string line = "seat " + std::to_string(seat + 1) + ": ";
    line.append(nameOf(who.player)).append(" ").append(nameOf(who.colour));
    if (who.realThrows) {
        line += " real";
    }
    if (!who.name.empty()) {
        line += " \"" + singleLine(who.name) + '"';
    }
    for (const std::string& member : who.members) {
        line += "\nmember of seat " + std::to_string(seat + 1) + ": \"" + singleLine(member) + '"';
    }
    return line + '\n';
}

std::string contestText(const Contest& contest) {
    return "best of " + std::to_string(contest.bestOf) + ", " + std::to_string(contest.wins[0]) +
           '-' + std::to_string(contest.wins[1]);
}

std::string headerText(const Match& match) {
    const Setup& setup = match.setup();
    const bool inContest = setup.contest.bestOf > 1;
    std::string text =
        recordFormat(inContest || match.advised || setup.floor ? 2 : 1).firstLine() + '\n';
    text += "rules: " + std::string(setup.rules.preset().name) + '\n';
    text += "house rules: " + setup.rules.spelledOut() + '\n';
    for (Seat seat = 0; seat < std::ssize(setup.seats); ++seat) {
        text += seatLine(seat, setup.seats[seat]);
    }
    text += "seed: " + std::to_string(setup.seed) + '\n';
    if (!match.started.empty()) {
        text += "started: " + singleLine(match.started) + '\n';
    }
    if (match.undos > 0) {
        text += "undos: " + std::to_string(match.undos) + '\n';
    }
    if (match.advised) {
        text += "helped: yes\n";
    }
    if (inContest) {
        text += "match: " + contestText(setup.contest) + '\n';
    }
    if (setup.floor) {
        text += "floor: " + std::to_string(setup.floor->minutes) + ' ' +
                std::to_string(setup.floor->movesPerCard) + ' ' +
                std::to_string(match.secondsLeft.value_or(setup.floor->minutes * 60)) + '\n';
    }
    if (setup.start) {
        text += "position: " + positionText(match.rules(), *setup.start) + '\n';
    }
    return text;
}

bool isAction(const StoredLine& line) {
    return line.tidy.front() >= '0' && line.tidy.front() <= '9';
}

/// Only the headings of members repeat. They stay in their order.
using Header = std::multimap<std::string, StoredLine, std::less<>>;

std::string seatKey(Seat seat) {
    return "seat " + std::to_string(seat + 1);
}

std::string memberKey(Seat seat) {
    return "member of " + seatKey(seat);
}

void addHeading(const StoredLine& line, Header& header) {
    std::vector<std::string> known{"rules",  "house rules", "seed",  "started", "undos",
                                   "helped", "match",       "floor", "position"};
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        known.push_back(seatKey(seat));
    }
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        known.push_back(memberKey(seat));
    }
    if (line.tidy.find(':') == std::string::npos ||
        std::find(known.begin(), known.end(), line.key()) == known.end()) {
        throw InputError(
            translate("Files", "\"%1\" is not a heading. Use one of these, and a colon: %2.")
                .arg(line.key())
                .arg(joined(known, ", ")));
    }
    if (header.contains(line.key()) && !line.key().starts_with("member")) {
        throw InputError(
            translate("Files", "The heading \"%1\" is here twice. Keep one.").arg(line.key()));
    }
    header.emplace(line.key(), line);
}

/// `end` is the line to blame for a missing heading.
const StoredLine& required(const Header& header, std::string_view key, const StoredLine& end) {
    const auto found = header.find(key);
    if (found == header.end()) {
        throw InputError(
            translate("Files", "The heading \"%1:\" is missing before the first throw.").arg(key),
            end.number);
    }
    return found->second;
}

template <typename Read>
void ifPresent(const Header& header, std::string_view key, Read read) {
    if (const auto found = header.find(key); found != header.end()) {
        onLine(found->second, [&] { read(found->second.value()); });
    }
}

void assignAll(std::string_view text, RuleSet& rules) {
    const std::string closedUp = joined(split(text, '='), "=");
    const std::vector<std::string_view> assignments = words(closedUp);
    rules.assignAll(std::vector<std::string>(assignments.begin(), assignments.end()));
}

SeatSetup parseSeatLine(const StoredLine& line) {
    static constexpr std::array anyPlayer{Player::Human,  Player::Beginner, Player::Casual,
                                          Player::Strong, Player::Expert,   Player::Master,
                                          Player::Random, Player::Greedy};
    const auto [description, name] = splitOffName(line.rawValue());
    const std::string plain = tidied(description);
    const std::vector<std::string_view> parts = words(plain);
    const bool real = parts.size() == 3 && parts[2] == "real";
    if (parts.size() != 2 && !real) {
        throw InputError(translate(
            "Files",
            "A seat is a player, a colour and perhaps a quoted name, as in: human gold \"Name\""));
    }
    return {singleLine(name), parseColour(parts[1]), parsePlayer(parts[0], anyPlayer), real};
}

std::string parseMemberLine(const StoredLine& line) {
    const auto [outside, name] = splitOffName(line.rawValue());
    if (line.value().empty() || !trimmed(withPlainSpaces(outside)).empty()) {
        throw InputError(translate("Files", "Put the member's name in quotation marks."));
    }
    return singleLine(name);
}

std::vector<std::string> readMembers(const Header& header, Seat seat) {
    std::vector<std::string> members;
    for (auto [each, end] = header.equal_range(memberKey(seat)); each != end; ++each) {
        const StoredLine& line = each->second;
        members.push_back(onLine(line, [&line] { return parseMemberLine(line); }));
    }
    return members;
}

void readSeats(const Header& header, const StoredLine& end, Setup& setup) {
    for (Seat seat = 0; seat < setup.rules.seats(); ++seat) {
        const StoredLine& line = required(header, seatKey(seat), end);
        setup.seats[seat] = onLine(line, [&] { return parseSeatLine(line); });
        setup.seats[seat].members = readMembers(header, seat);
        const Colour colour = setup.seats[seat].colour;
        if (std::any_of(setup.seats.begin(), setup.seats.begin() + seat,
                        [colour](const SeatSetup& other) { return other.colour == colour; })) {
            throw InputError(translate("Files", "Two seats have the colour %1. Give each its own.")
                                 .arg(nameOf(colour)),
                             line.number);
        }
    }
    for (Seat seat = setup.rules.seats(); seat < maxSeats; ++seat) {
        for (const std::string& key : {seatKey(seat), memberKey(seat)}) {
            ifPresent(header, key, [&](std::string_view) {
                throw InputError(
                    translate("Files", "These rules have only %1 seats.").arg(setup.rules.seats()));
            });
        }
    }
}

int parseUndos(std::string_view text) {
    constexpr int most = 1'000'000'000;
    const std::optional<int> count = wholeNumber(text);
    if (!count || *count < 0 || *count > most) {
        throw InputError(
            translate("Files", "\"%1\" is not a count. Use a whole number.").arg(text));
    }
    return *count;
}

bool parseHelped(std::string_view text) {
    if (text != "yes" && text != "no") {
        throw InputError(translate("Files", "\"%1\" is not yes or no.").arg(text));
    }
    return text == "yes";
}

Contest parseContest(std::string_view text, int seats) {
    if (seats != 2) {
        throw InputError(translate("Files", "A match is between two seats, not %1.").arg(seats));
    }
    const std::string closedUp = joined(words(text), "");
    for (const int games : Contest::lengths) {
        for (Contest contest{games}; contest.wins[0] < contest.winsNeeded(); ++contest.wins[0]) {
            for (contest.wins[1] = 0; contest.wins[1] < contest.winsNeeded(); ++contest.wins[1]) {
                if (closedUp == joined(words(contestText(contest)), "")) {
                    return contest;
                }
            }
        }
    }
    throw InputError(
        translate("Files",
                  "\"%1\" is not a match that is still going on. Write best of 3 or 5, "
                  "and the games that each seat has won, as in: best of 3, 1-0")
            .arg(text));
}

/// With the seconds that are left.
std::pair<FloorPlay, int> parseFloor(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view word : words(text)) {
        numbers.push_back(wholeNumber(word).value_or(-1));
    }
    if (numbers.size() != 3 || numbers[0] < 1 || numbers[0] > FloorPlay::mostMinutes ||
        numbers[1] < 0 || numbers[1] > FloorPlay::mostMovesPerCard || numbers[2] < 0 ||
        numbers[2] > FloorPlay::mostMinutes * 60) {
        throw InputError(translate("Files",
                                   "\"%1\" will not do. Write the minutes, the moves for each card "
                                   "and the seconds that are left, as in: floor: 30 3 1800")
                             .arg(text));
    }
    return {{numbers[0], numbers[1]}, numbers[2]};
}

Match matchFrom(Catalogue catalogue, const Header& header, const StoredLine& end) {
    const StoredLine& rulesLine = required(header, "rules", end);
    RuleSet rules = onLine(rulesLine, [&] { return RuleSet(catalogue, rulesLine.value()); });
    ifPresent(header, "house rules", [&](std::string_view text) { assignAll(text, rules); });

    const StoredLine& seedLine = required(header, "seed", end);
    Setup setup(rules, onLine(seedLine, [&] { return parseSeed(seedLine.value()); }));
    readSeats(header, end, setup);
    ifPresent(header, "match",
              [&](std::string_view text) { setup.contest = parseContest(text, rules.seats()); });
    ifPresent(header, "position",
              [&](std::string_view text) { setup.start = parsePosition(*rules.build(), text); });

    std::optional<int> secondsLeft;
    ifPresent(header, "floor", [&](std::string_view text) {
        std::tie(setup.floor, secondsLeft) = parseFloor(text);
    });
    Match match(std::move(setup));
    match.secondsLeft = secondsLeft;
    ifPresent(header, "undos", [&](std::string_view text) { match.undos = parseUndos(text); });
    ifPresent(header, "helped", [&](std::string_view text) { match.advised = parseHelped(text); });
    ifPresent(header, "started", [&](std::string_view text) {
        match.started = singleLine(text);
        std::replace(match.started.begin(), match.started.end(), 't', 'T');
        std::replace(match.started.begin(), match.started.end(), 'z', 'Z');
    });
    return match;
}

/// SEAT [real] VALUE [MOVE | forfeits], or SEAT resigns.
void playLine(const StoredLine& line, Match& match) {
    const std::vector<std::string_view> parts = words(line.tidy);
    const std::optional<int> seat = wholeNumber(parts.front());
    const bool real = parts.size() > 1 && parts[1] == "real";
    const std::size_t valueAt = real ? 2 : 1;
    if (!seat || *seat < 1 || parts.size() <= valueAt) {
        throw InputError(
            translate("Files", "\"%1\" is not a turn. Write the seat, the throw and the move.")
                .arg(line.tidy));
    }
    if (parts.size() == 2 && parts[1] == "resigns") {
        match.play(Resignation{*seat - 1});
        return;
    }
    const Position position = match.state().position;
    const Throw thrown = match.rules().dice().parse(parts[valueAt]);
    match.play(Toss{thrown, real});
    if (*seat != position.mover() + 1) {
        throw InputError(translate("Files", "It is the turn of seat %1 here, not of seat %2.")
                             .arg(position.mover() + 1)
                             .arg(*seat));
    }
    if (parts.size() > valueAt + 1) {
        const std::string move = joined(std::span(parts).subspan(valueAt + 1), " ");
        match.play(move == "forfeits" ? Action(Forfeit{})
                                      : Action(parseMove(match.rules(), position, thrown, move)));
    }
}

}  // namespace

std::string recordText(const Match& match) {
    std::string text = headerText(match);
    // A throw begins a line and its move goes on the same one.
    for (int index = 0; index < match.cursor(); ++index) {
        const Action& action = match.action(index);
        if (const auto* const toss = std::get_if<Toss>(&action)) {
            text += '\n' + std::to_string(match.stateAt(index).position.mover() + 1);
            text += toss->real ? " real " : " ";
            text += std::to_string(toss->thrown.value);
        } else if (const auto* const move = std::get_if<Move>(&action)) {
            text += ' ' + moveText(match.rules(), *move);
        } else if (std::holds_alternative<Forfeit>(action)) {
            text += " forfeits";
        } else {
            text += '\n' + std::to_string(std::get<Resignation>(action).seat + 1) + " resigns";
        }
    }
    return match.cursor() > 0 ? text + '\n' : text;
}

Match parseRecord(Catalogue catalogue, std::string_view text) {
    const std::vector<StoredLine> all = recordFormat().read(text);
    if (all.empty()) {
        throw InputError(translate("Files", "The file is empty, so it holds no game."), 1);
    }
    auto line = all.begin() + 1;
    Header header;
    for (; line != all.end() && !isAction(*line); ++line) {
        onLine(*line, [&] { addHeading(*line, header); });
    }
    Match match = matchFrom(catalogue, header, line == all.end() ? all.back() : *line);
    for (; line != all.end(); ++line) {
        onLine(*line, [&] { playLine(*line, match); });
    }
    return match;
}

Match readRecord(Catalogue catalogue, const std::filesystem::path& path) {
    return parseRecord(catalogue, readTextFile(path, recordMegabytes));
}

}  // namespace vimanam
