#include <QCoreApplication>

#include <memory>
#include <string>
#include <vector>

#include "app/learn/examples.h"
#include "app/wording/rules_text.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "core/dice.h"
#include "core/game.h"
#include "core/rules.h"
#include "gui/board/dice_painter.h"
#include "gui/board/illustrations.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/print/typesetting.h"

namespace vimanam {
namespace {

PaperPainter topicPainter(const std::shared_ptr<const Rules>& rules, RuleTopic topic) {
    return [rules, topic](QPainter& painter, const Paper& box) {
        if (topic != RuleTopic::Throwing) {
            paintExample(painter, plainTheme(box), box.sprites, *rules, exampleOf(*rules, topic),
                         box.area);
            return;
        }
        const Dice& dice = rules->dice();
        std::vector<std::string> shown;
        for (const int face : settledFaces(dice, {.thrown = dice.outcomes()[1].thrown})) {
            shown.push_back(dieSprite(dice.kind(), face));
        }
        paintSpriteRow(painter, plainTheme(box), box.sprites, shown,
                       box.area.adjusted(0, 0, 0, -box.area.height() / 2));
    };
}

}  // namespace

QString rulesPageTitle(const RuleSet& rules) {
    return filled(QCoreApplication::translate("Handout", "How to play %1"), {rulesTitle(rules)});
}

PaperPages rulesPages(const Handout& handout) {
    using Style = Paragraph::Style;
    const std::shared_ptr<const Rules> rules = handout.setup.rules.build();
    const RulesText text = rulesText(*rules);
    // The rules are put into words afresh for each language.
    const auto say = [&](const auto& pick) {
        return handout.say([&] { return pick(rulesText(*rules)); });
    };
    std::vector<TextRow> rows;
    for (std::size_t at = 0; at < text.sections.size(); ++at) {
        TextCell cell{
            0.76,
            {{say([at](const RulesText& all) { return all.sections[at].title; }), Style::Heading}}};
        cell.paragraphs.push_back({say([at](const RulesText& all) {
            QStringList lines;
            for (const RuleLine& line : all.sections[at].lines) {
                lines << markedText(line);
            }
            return lines.join(' ');
        })});
        rows.push_back({{{0.24, {}, topicPainter(rules, text.sections[at].topic)}, cell}});
    }
    // It leaves out the chances, which a class is to find for itself.
    rows.push_back(
        {{{0.24, {{handout.say(translate("RulesSetter", "You see")), Style::Bold}}},
          {0.14, {{handout.say(translate("RulesSetter", "It counts")), Style::Bold}}},
          {0.62, {{handout.say(translate("RulesSetter", "What you do")), Style::Bold}}}}});
    for (std::size_t at = 0; at < text.throws.size(); ++at) {
        rows.push_back(
            {{{0.24, {{say([at](const RulesText& all) { return all.throws[at].shows; })}}},
              {0.14, {{QString::number(text.throws[at].outcome.thrown.value)}}},
              {0.62, {{say([at](const RulesText& all) { return effectText(all.throws[at]); })}}}}});
    }
    rows.push_back(
        {{{1,
           {{say([](const RulesText& all) { return sentences({all.oursNote, all.boardNote}); }),
             Style::Small}}}},
         false});
    return typeset(handout, handout.say([&handout] { return rulesPageTitle(handout.setup.rules); }),
                   rows);
}

}  // namespace vimanam
