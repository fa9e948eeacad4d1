#pragma once

#include <QComboBox>

namespace vimanam {

/// Chooses between one game and a match of several.
class ContestBox : public QComboBox {
    Q_OBJECT

public:
    explicit ContestBox(QWidget* parent = nullptr);

    [[nodiscard]] int bestOf() const { return currentData().toInt(); }
    void setBestOf(int games) { setCurrentIndex(findData(games)); }
};

}  // namespace vimanam
