#pragma once

#include <QString>

#include "app/storage/files.h"
#include "classroom/shell_class.h"
#include "classroom/tally_sheet.h"
#include "probability/estimate.h"

// What the shell lab says about a class's throws.
namespace vimanam {

[[nodiscard]] QString countText(long long count);
/// In percent, to one decimal place.
[[nodiscard]] QString finePercentText(double share);

/// The name that was typed, or else words that stand in for it.
[[nodiscard]] QString classTitle(const ShellClass& shellClass);
[[nodiscard]] QString groupTitle(const ShellClass& shellClass, int group);
/// For a list of saved classes: the name, the throws and the day.
[[nodiscard]] QString savedClassText(const ShellClass& saved, const StoredFile& file);

[[nodiscard]] bool looksWrong(const Group& group, int throwsAsked);
/// The group's throws, and how far out they are if they look wrong.
[[nodiscard]] QString totalText(const Group& group, int throwsAsked);

[[nodiscard]] QString predictionText(const ShellClass& shellClass);
/// How many throws there are, and which totals to check.
[[nodiscard]] QString progressText(const ShellClass& shellClass);
/// The commonest throw beside the one that was predicted.
[[nodiscard]] QString resultText(const ShellClass& shellClass);

/// The ends of the interval. Rounding never makes one that leaves out a half seem to hold it.
[[nodiscard]] std::pair<QString, QString> intervalTexts(const MouthEstimate& estimate);
/// Whether the shells that made these throws may be fair. The tally must hold a throw.
[[nodiscard]] QString verdictText(const Tally& tally);

/// As in "6 shells" or "2 stick dice".
[[nodiscard]] QString handfulTitle(const Dice& dice);

/// What a sheet would add to the class. Throws InputError if it does not suit the class.
[[nodiscard]] QString arrivalText(const TallySheet& sheet, ShellClass into);
/// Names the groups whose totals look wrong, the worst first. Empty if none does.
[[nodiscard]] QString checkFirstText(const ShellClass& shellClass);

}  // namespace vimanam
