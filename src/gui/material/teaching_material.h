#pragma once

// The teaching material that is built into the program. Its words are in English, and are put
// through lessonWords() where they are shown.

#include <QString>

#include <vector>

#include "app/classroom/position_shelf.h"
#include "app/play/preferences.h"
#include "classroom/cards.h"
#include "classroom/lesson_plan.h"
#include "classroom/prepared.h"
#include "classroom/spreadsheet.h"

namespace vimanam {

[[nodiscard]] std::vector<Card> standardCards();
/// In teaching order.
[[nodiscard]] std::vector<PreparedPosition> preparedPositions();
[[nodiscard]] std::vector<LessonPlan> lessonPlans();

/// Those, and then the teacher's own.
[[nodiscard]] PositionShelf::Contents allPositions(const PositionShelf& shelf);

/// The teacher's own sheet of cards, from their file or as it was pasted. Throws InputError.
[[nodiscard]] Spreadsheet cardSheet(const QString& file, const QString& pasted);
/// The teacher's deck if it can be read without asking them, or else the standard one.
[[nodiscard]] std::vector<Card> deckInUse(const Preferences& preferences);

/// How a teacher runs a lesson, in sentences.
[[nodiscard]] QString clickerAdvice();

}  // namespace vimanam
