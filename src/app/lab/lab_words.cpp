#include "app/lab/lab_words.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

std::vector<int> groupsToCheck(const ShellClass& shellClass) {
    std::vector<int> wrong;
    for (int group = 0; group < std::ssize(shellClass.groups); ++group) {
        if (looksWrong(shellClass.groups[group], shellClass.throwsAsked)) {
            wrong.push_back(group);
        }
    }
    return wrong;
}

class LabWords {
    Q_DECLARE_TR_FUNCTIONS(LabWords)

public:
    static QString favourite(const Tally& votes) {
        const std::vector<int> most = commonest(votes);
        if (most.size() > 1) {
            return tr("Our vote is a tie.");
        }
        return most.empty() ? QString()
                            : tr("Our favourite guess is %1.")
                                  .arg(marksText(DiceKind::Cowries, most.front()));
    }

    static QString doubts(const ShellClass& shellClass) {
        const std::vector<int> wrong = groupsToCheck(shellClass);
        if (wrong.size() == 1) {
            return filled(tr("Check the total of %1."), {groupTitle(shellClass, wrong.front())});
        }
        return wrong.empty() ? QString()
                             : tr("Check the totals of %n group(s).", nullptr,
                                  static_cast<int>(wrong.size()));
    }

    static QString verdict(const Tally& tally, const MouthEstimate& estimate) {
        if (throwsIn(tally) < fewestThrowsToJudge) {
            return tr("That is too few throws to judge by. Throw some more.");
        }
        if (estimate.allowsHalf()) {
            return tr("Fair shells give 50%, which is in that range, so ours may well be fair.");
        }
        return estimate.chance > 0.5
                   ? tr("Fair shells give 50%, so ours seem to like landing mouth up.")
                   : tr("Fair shells give 50%, so ours seem to like landing mouth down.");
    }

    static QString shape(const Tally& tally, const MouthEstimate& estimate) {
        const Dice fitted = shellDice(static_cast<int>(tally.size()) - 1,
                                      std::clamp(qRound(estimate.chance * 100), 1, 99));
        return fairnessOfTally(fitted, tally).verdict == Verdict::VeryUnusual
                   ? tr("But our bars have an odd shape. Did we shake well and count with care?")
                   : QString();
    }
};

}  // namespace

QString countText(long long count) {
    QLocale locale;
    locale.setNumberOptions({});
    return locale.toString(count);
}

QString finePercentText(double share) {
    return LabWords::tr("%1%").arg(QLocale().toString(share * 100, 'f', 1));
}

QString classTitle(const ShellClass& shellClass) {
    const QString typed = shownName(shellClass.name);
    return typed.isEmpty() ? LabWords::tr("Our class") : typed;
}

QString groupTitle(const ShellClass& shellClass, int group) {
    const QString typed = shownName(shellClass.groups[group].name);
    return typed.isEmpty() ? LabWords::tr("Group %1").arg(group + 1) : typed;
}

QString savedClassText(const ShellClass& saved, const StoredFile& file) {
    return filled(
        LabWords::tr("%1 · %Ln throw(s) · %2", nullptr, throwsIn(saved.pooled())),
        {classTitle(saved), QLocale().toString(file.saved.toLocalTime(), "d MMM yyyy, H:mm")});
}

bool looksWrong(const Group& group, int throwsAsked) {
    const TotalCheck check = checkTotal(group, throwsAsked);
    return check == TotalCheck::TooFew || check == TotalCheck::TooMany;
}

QString totalText(const Group& group, int throwsAsked) {
    const QStringList values{countText(group.throws()),
                             countText(std::abs(group.throws() - throwsAsked))};
    switch (checkTotal(group, throwsAsked)) {
    case TotalCheck::Blank:
        return {};
    case TotalCheck::Unfinished:
        return filled(LabWords::tr("%1 so far"), values);
    case TotalCheck::Right:
        return values.front();
    case TotalCheck::TooFew:
        return filled(LabWords::tr("%1: %2 too few"), values);
    case TotalCheck::TooMany:
        return filled(LabWords::tr("%1: %2 too many"), values);
    }
    return {};
}

QString predictionText(const ShellClass& shellClass) {
    return sentences(
        {LabWords::tr(
             "We will throw %n shell(s) again and again, and count the mouths that are up.",
             nullptr, shellClass.shells),
         throwsIn(shellClass.predictions) == 0
             ? LabWords::tr("Put your hand up for the number that you think will come most often.")
             : LabWords::favourite(shellClass.predictions)});
}

QString progressText(const ShellClass& shellClass) {
    const QString task =
        LabWords::tr("Each group throws %Ln time(s).", nullptr, shellClass.throwsAsked);
    const int throws = throwsIn(shellClass.pooled());
    if (throws == 0) {
        return sentences({task, LabWords::tr("Type how often each number of mouths was up, and "
                                             "press Enter after each count.")});
    }
    return sentences({task, LabWords::tr("Together we have made %Ln throw(s).", nullptr, throws),
                      LabWords::doubts(shellClass)});
}

QString resultText(const ShellClass& shellClass) {
    const Tally pooled = shellClass.pooled();
    const std::vector<int> most = commonest(pooled);
    if (most.empty()) {
        return LabWords::tr("There are no throws yet. Type them in the table first.");
    }
    const QString found = most.size() > 1 ? LabWords::tr("There is a tie for our commonest throw.")
                                          : LabWords::tr("Our commonest throw was %1.")
                                                .arg(marksText(DiceKind::Cowries, most.front()));
    const int votes = throwsIn(shellClass.predictions);
    int right = 0;
    for (const int marks : most) {
        right += shellClass.predictions[marks];
    }
    return sentences({found,
                      votes == 0 ? QString()
                                 : filled(LabWords::tr("Of the %1 who guessed, %2 guessed right."),
                                          {countText(votes), countText(right)}),
                      LabWords::doubts(shellClass)});
}

QString arrivalText(const TallySheet& sheet, ShellClass into) {
    const Tally pooled = ShellClass{.shells = sheet.shells, .groups = sheet.groups}.pooled();
    const int replaced = into.merge(sheet.groups);
    QStringList counts;
    for (const int count : pooled) {
        counts << QString::number(count);
    }
    return sentences({filled(LabWords::tr("This gives %n group(s) and %1.", nullptr,
                                          static_cast<int>(sheet.groups.size())),
                             {LabWords::tr("%Ln throw(s)", nullptr, throwsIn(pooled))}),
                      filled(LabWords::tr("The totals for 0 to %1 mouths up are %2."),
                             {QString::number(sheet.shells), listText(counts)}),
                      replaced == 0
                          ? QString()
                          : LabWords::tr("It replaces %n group(s) that the class already has.",
                                         nullptr, replaced)});
}

QString checkFirstText(const ShellClass& shellClass) {
    constexpr std::size_t mostNamed = 3;
    constexpr qsizetype longestShown = 24;
    std::vector<int> wrong = groupsToCheck(shellClass);
    const auto slipOf = [&shellClass](int group) {
        return std::pair(-std::abs(shellClass.groups[group].throws() - shellClass.throwsAsked),
                         group);
    };
    std::sort(wrong.begin(), wrong.end(),
              [&slipOf](int a, int b) { return slipOf(a) < slipOf(b); });
    QStringList names;
    for (std::size_t at = 0; at < std::min(wrong.size(), mostNamed); ++at) {
        const QString name = groupTitle(shellClass, wrong[at]);
        names << (name.size() > longestShown ? name.left(longestShown - 1) + "…" : name);
    }
    if (wrong.size() > mostNamed) {
        names << LabWords::tr("%n more", nullptr, static_cast<int>(wrong.size() - mostNamed));
    }
    return wrong.empty() ? QString()
                         : filled(LabWords::tr("First check the counts of %1 in the table."),
                                  {listText(names)});
}

std::pair<QString, QString> intervalTexts(const MouthEstimate& estimate) {
    return {finePercentText(estimate.low > 0.5 ? std::max(estimate.low, 0.501) : estimate.low),
            finePercentText(estimate.high < 0.5 ? std::min(estimate.high, 0.499) : estimate.high)};
}

QString verdictText(const Tally& tally) {
    const MouthEstimate estimate = estimateMouthUp(tally).value();
    const auto [low, high] = intervalTexts(estimate);
    return sentences(
        {filled(LabWords::tr("Our shells landed mouth up %1 out of %2 times. Their true chance is "
                             "very likely between %3 and %4."),
                {countText(estimate.mouthsUp), countText(estimate.landings), low, high}),
         LabWords::verdict(tally, estimate), LabWords::shape(tally, estimate)});
}

QString handfulTitle(const Dice& dice) {
    return dice.kind() == DiceKind::Sticks ? LabWords::tr("%n stick dice", nullptr, dice.count())
                                           : LabWords::tr("%n shell(s)", nullptr, dice.count());
}

}  // namespace vimanam
