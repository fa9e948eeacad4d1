#include "app/classroom/teams.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

class Teams {
    Q_DECLARE_TR_FUNCTIONS(Teams)
};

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

GameChoice classChoice(const GameChoice& last) {
    GameChoice choice{Setup(RuleSet(catalogue(), "quick"))};
    const bool wereTeams =
        last.setup.seats[0].player == Player::Human && last.setup.seats[1].player == Player::Human;
    for (const Seat seat : {0, 1}) {
        SeatSetup& team = choice.setup.seats[seat];
        if (wereTeams) {
            team = last.setup.seats[seat];
        }
        if (team.name.empty()) {
            team.name = Teams::tr("Team %1").arg(seat + 1).toStdString();
        }
    }
    keepColoursApart(choice.setup.seats, 0);
    return choice;
}

}  // namespace vimanam
