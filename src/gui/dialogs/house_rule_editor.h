#pragma once

#include <QList>
#include <QWidget>

#include <map>
#include <optional>

#include "core/game.h"

class QSpinBox;

namespace vimanam {

/// A field in plain words for each house rule of a game, but for the number of seats. Its numbers
/// keep under the game's ceilings, so RuleSet::set takes each choice in the order that it comes.
class HouseRuleEditor : public QWidget {
    Q_OBJECT

public:
    explicit HouseRuleEditor(QWidget* parent = nullptr);

    void setRules(const RuleSet& rules);

signals:
    void chosen(std::string_view rule, const std::string& text);

private:
    [[nodiscard]] QWidget* fieldFor(const HouseRule& rule, int value, const QStringList& choices);
    void choose(const HouseRule& rule, int value);
    /// Lowering a number to its ceiling counts as choosing it.
    void applyCeilings(const RuleSet& rules);

    std::optional<RuleSet> rules_;
    std::map<std::string_view, QSpinBox*> numbers_;
    /// The labels and fields of the present rules.
    QList<QWidget*> shown_;
};

}  // namespace vimanam
