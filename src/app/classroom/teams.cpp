#include "app/classroom/teams.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <utility>

#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "core/capacity.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

class Teams {
    Q_DECLARE_TR_FUNCTIONS(Teams)
};

std::string usualTeamName(Seat seat) {
    return Teams::tr("Team %1").arg(seat + 1).toStdString();
}

}  // namespace

std::vector<std::string> membersFrom(const QString& text) {
    std::vector<std::string> members;
    for (const QString& part : text.split(QRegularExpression(R"([,;\t]|\R)"))) {
        if (const QString name = part.simplified(); !name.isEmpty()) {
            members.push_back(name.toStdString());
        }
    }
    return members;
}

QString membersRefusal(const QString& text) {
    const std::vector<std::string> members = membersFrom(text);
    if (std::ssize(members) > mostMembers) {
        return Teams::tr("That is too many. A team can have up to %n member(s).", nullptr,
                         mostMembers);
    }
    for (const std::string& member : members) {
        if (const QString refusal = nameRefusal(QString::fromStdString(member));
            !refusal.isEmpty()) {
            return sentences({refusal, Teams::tr("Put commas between the names.")});
        }
    }
    return {};
}

QString membersText(const std::vector<std::string>& members) {
    QStringList names;
    for (const std::string& member : members) {
        if (names.size() == mostMembers) {
            break;
        }
        names << shownName(member);
    }
    return names.join(", ");
}

QString throwerName(const Match& match, int index) {
    const QString team = seatName(match.setup().seats, match.stateAt(index).position.mover());
    const QString member = shownName(match.throwerAt(index));
    //: A member of a team, and the team.
    return member.isEmpty() ? team : filled(Teams::tr("%1 (%2)"), {member, team});
}

QString throwerCall(const Match& match, int index) {
    const QString member = shownName(match.throwerAt(index));
    return member.isEmpty() ? throwerName(match, index) : member;
}

GameChoice classChoice(const ShellClass& shellClass, const RuleSet& rules) {
    GameChoice choice{.setup = Setup(rules), .isForClass = true};
    choice.setup.seats.clear();
    for (Seat seat = 0; seat < maxSeats; ++seat) {
        const Team team = seat < std::ssize(shellClass.teams) ? shellClass.teams[seat] : Team{};
        choice.setup.seats.push_back({.name = team.name.empty() ? usualTeamName(seat) : team.name,
                                      .colour = allColours[seat],
                                      .members = team.members});
    }
    choice.setSeatCount(rules.seats());
    return choice;
}

std::vector<Team> teamsOf(const GameChoice& choice) {
    std::vector<Team> teams;
    for (const auto* const seats : {&choice.setup.seats, &choice.spareSeats}) {
        for (const SeatSetup& seat : *seats) {
            // A name that nobody typed should follow the language.
            const bool isUsual = seat.name == usualTeamName(static_cast<Seat>(teams.size()));
            teams.push_back({isUsual ? "" : seat.name, seat.members});
        }
    }
    while (!teams.empty() && teams.back() == Team{}) {
        teams.pop_back();
    }
    return teams;
}

void shareOut(const std::vector<std::string>& everyone, std::vector<SeatSetup>& seats) {
    std::multiset<std::string> seated;
    for (const SeatSetup& seat : seats) {
        seated.insert(seat.members.begin(), seat.members.end());
    }
    const auto need = [](const SeatSetup& seat) {
        return std::pair(seat.player != Player::Human, seat.members.size());
    };
    for (const std::string& child : everyone) {
        SeatSetup& smallest = *std::min_element(
            seats.begin(), seats.end(),
            [&need](const SeatSetup& a, const SeatSetup& b) { return need(a) < need(b); });
        if (seated.extract(child).empty() && smallest.player == Player::Human) {
            smallest.members.push_back(child);
        }
    }
}

}  // namespace vimanam
