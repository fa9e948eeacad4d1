#pragma once

#include <QList>
#include <QWidget>

#include "core/game.h"

namespace vimanam {

/// A field in plain words for each house rule of a game, but for the number of seats.
class HouseRuleEditor : public QWidget {
    Q_OBJECT

public:
    explicit HouseRuleEditor(QWidget* parent = nullptr);

    void setRules(const RuleSet& rules);

signals:
    void chosen(std::string_view rule, const std::string& text);

private:
    [[nodiscard]] QWidget* fieldFor(const HouseRule& rule, int value, const QStringList& choices);

    /// The labels and fields of the present rules.
    QList<QWidget*> shown_;
};

}  // namespace vimanam
