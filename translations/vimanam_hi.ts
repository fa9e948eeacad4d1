<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi_IN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>This page has the answers, so read it before the class comes. Each lesson’s pack has it on paper.</source>
        <translation>इस पेज पर उत्तर हैं, इसलिए बच्चों के आने से पहले इसे पढ़ लें। हर पाठ के पैक में यह कागज़ पर भी है।</translation>
    </message>
    <message>
        <source>Minutes %1 to %2: %3</source>
        <translation>मिनट %1 से %2: %3</translation>
    </message>
    <message>
        <source>Two coins and a cowrie shell</source>
        <translation>दो गोटियाँ और एक कौड़ी</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>संस्करण %1</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India, with two companions.</source>
        <translation>गोटियों और कौड़ियों की एक दक्षिण भारतीय दौड़, और साथ में दो और खेल।</translation>
    </message>
    <message>
        <source>It is free to use and share, and it never uses the internet.</source>
        <translation>इसे इस्तेमाल करना और बाँटना मुफ़्त है, और यह कभी इंटरनेट का इस्तेमाल नहीं करता।</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>आभार</translation>
    </message>
    <message>
        <source>The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules are those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. The pictures, sounds and words were made for this program.</source>
        <translation>पारंपरिक नियम वे हैं जो क्रीडा कौशल्य, मैसूर ने छापे हैं, और मनके वाले नियम वे हैं जो BEAD के लिए छपे हैं। अमदावाद और कुंडलिनी की कुंडली भी अपने छपे हुए नियमों से चलते हैं। चित्र, आवाज़ें और शब्द इसी प्रोग्राम के लिए बनाए गए हैं।</translation>
    </message>
    <message>
        <source>It is built with Qt %1, under the GNU Lesser General Public License, version 3; CLI11, under the three-clause BSD licence; and Boost, under the Boost Software License. On Windows it plays sound with miniaudio, under the MIT No Attribution licence. It uses the Noto fonts, under the SIL Open Font License.</source>
        <translation>यह इनसे बना है: Qt %1 (GNU Lesser General Public License, संस्करण 3 के तहत); CLI11 (तीन धाराओं वाले BSD लाइसेंस के तहत); और Boost (Boost Software License के तहत)। Windows पर यह miniaudio से आवाज़ बजाता है (MIT No Attribution लाइसेंस के तहत)। इसमें Noto फ़ॉन्ट हैं (SIL Open Font License के तहत)।</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>अनुवाद</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>अनुवाद एक कंप्यूटर मॉडल ने किए हैं, और किसी मातृभाषी ने इन्हें जाँचा नहीं है।</translation>
    </message>
    <message>
        <source>To correct one, open your language’s file from the program’s “translations” folder in the free program Qt Linguist. Change the words, choose File and then Release As, and save the result in %1. Then start Vimanam again.</source>
        <translation>अनुवाद सुधारने के लिए प्रोग्राम के “translations” फ़ोल्डर से अपनी भाषा की फ़ाइल मुफ़्त प्रोग्राम Qt Linguist में खोलें। शब्द बदलें, File और फिर Release As चुनें, और बनी हुई फ़ाइल %1 में सहेजें। फिर विमानम दोबारा चालू करें।</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>लाइसेंस</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>%1 wins the game, and %2 does not.</source>
        <translation>%1 से खेल में जीत मिलती है, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 opens the gate.</source>
        <translation>%1 से फाटक खुलता है।</translation>
    </message>
    <message>
        <source>%1 sets the other side back further than %2 does.</source>
        <translation>%2 के मुकाबले %1 से दूसरा पक्ष ज़्यादा पिछड़ता है।</translation>
    </message>
    <message>
        <source>%1 brings a new %5 in, and %2 does not.</source>
        <translation>%1 से आप एक और %5 अंदर लाते हैं, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 risks less, since %2 leaves a %5 in danger that has come further.</source>
        <translation>%1 में जोखिम कम है, क्योंकि %2 से आप वह %5 खतरे में छोड़ते हैं जिसने ज़्यादा रास्ता तय किया है।</translation>
    </message>
    <message>
        <source>%1 keeps more moves open: %3 of next throws would be lost, not %4.</source>
        <translation>%1 से ज़्यादा चालें खुली रहती हैं: अगले दाँवों में से %3 बेकार जाएँगे, %4 नहीं।</translation>
    </message>
    <message>
        <source>%1 stays behind an opponent, to hunt it, but %2 gives up a target.</source>
        <translation>%1 से आप शिकार के लिए विरोधी के पीछे बने रहते हैं, पर %2 से एक शिकार छूट जाता है।</translation>
    </message>
    <message>
        <source>%1 holds the front %5 back, but %2 runs it towards a shut gate.</source>
        <translation>%1 से आप वह %5 रोके रखते हैं जो सबसे आगे है, पर %2 से उसे बंद फाटक की ओर दौड़ा देते हैं।</translation>
    </message>
    <message>
        <source>%1 takes a %5 to the finish, and %2 does not.</source>
        <translation>%1 से आप एक %5 मंज़िल तक पहुँचाते हैं, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 gains more squares than %2 does.</source>
        <translation>%2 के मुकाबले %1 से ज़्यादा खानों की बढ़त मिलती है।</translation>
    </message>
    <message>
        <source>%1 keeps more pieces to choose from, since %2 takes a %5 out of play.</source>
        <translation>%1 से चुनने के लिए ज़्यादा गोटियाँ बचती हैं, क्योंकि %2 से आप एक %5 खेल से बाहर कर देते हैं।</translation>
    </message>
    <message>
        <source>%1 leaves fewer pieces out in the open than %2 does.</source>
        <translation>%2 के मुकाबले %1 से कम गोटियाँ खुले में रहती हैं।</translation>
    </message>
    <message>
        <source>There is no simple reason. The computer sees it by looking ahead.</source>
        <translation>इसका कोई सीधा कारण नहीं है। कंप्यूटर आगे की चालें सोचकर यह देख पाता है।</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>चाल %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>चाल %1</translation>
    </message>
    <message>
        <source>This is the only move.</source>
        <translation>बस यही एक चाल है।</translation>
    </message>
    <message>
        <source>Moves %1 and %2 are too close to matter.</source>
        <translation>चाल %1 और %2 में कोई खास फ़र्क नहीं है।</translation>
    </message>
    <message>
        <source>Move %1 is best. Its chance to win is %3.</source>
        <translation>चाल %1 सबसे अच्छी है। इससे जीत की संभावना %3 है।</translation>
    </message>
    <message>
        <source>Move %1 is better than move %2.</source>
        <translation>चाल %1, चाल %2 से बेहतर है।</translation>
    </message>
    <message>
        <source>Your chance to win is now %1. Another move would make it %2.</source>
        <translation>अब आपकी जीत की संभावना %1 है। एक दूसरी चाल से यह %2 होती।</translation>
    </message>
    <message>
        <source>That move</source>
        <translation>उस चाल</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>आपकी चाल</translation>
    </message>
</context>
<context>
    <name>AmdavadRulesWords</name>
    <message>
        <source>The race</source>
        <translation>दौड़</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, with four tokens each.</source>
        <translation>
            <numerusform>%n खिलाड़ी दौड़ता है, जिसकी चार गोटियाँ होती हैं।</numerusform>
            <numerusform>%n खिलाड़ी दौड़ते हैं, और हर एक की चार गोटियाँ होती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens go round the outer ring, then round the inner ring the other way, and into the middle.</source>
        <translation>गोटियाँ पहले बाहरी घेरे का चक्कर लगाती हैं, फिर उलटी दिशा में भीतरी घेरे का, और फिर बीच में पहुँचती हैं।</translation>
    </message>
    <message>
        <source>The first player with all four tokens in the middle wins.</source>
        <translation>जिसकी चारों गोटियाँ सबसे पहले बीच में पहुँचें, जीत उसी की है।</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>दाँव फेंकना</translation>
    </message>
    <message>
        <source>Throw four shells and count the mouths that are up. None up counts 8.</source>
        <translation>चार कौड़ियाँ फेंकें और चित (मुँह ऊपर) कौड़ियाँ गिनें। कोई चित न हो तो 8 गिनें।</translation>
    </message>
    <message>
        <source>A 4 or an 8 earns another throw, even if you could not use it.</source>
        <translation>4 या 8 आने पर एक और दाँव मिलता है, चाहे आप उसे चल न पाए हों।</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row is lost, and ends your turn.</source>
        <translation>लगातार तीसरी बार 4 या 8 आए तो वह बेकार जाता है, और आपकी बारी खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>Your earlier moves stand, and any other throw starts the count again.</source>
        <translation>आपकी पिछली चालें बनी रहती हैं, और कोई दूसरा दाँव आने पर गिनती फिर से शुरू होती है।</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>चाल चलना</translation>
    </message>
    <message>
        <source>Your tokens start on the square in your colour, and move on any throw.</source>
        <translation>आपकी गोटियाँ आपके रंग के खाने से शुरू करती हैं, और किसी भी दाँव पर चल सकती हैं।</translation>
    </message>
    <message>
        <source>One token moves the whole throw. It may jump over any token, and share a square with your own.</source>
        <translation>पूरा दाँव एक ही गोटी चलती है। वह किसी भी गोटी को लाँघ सकती है, और आपकी गोटियों के साथ एक खाने में रह सकती है।</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>चाल बनती हो तो चलना ज़रूरी है। न बने तो बारी छोड़नी होती है।</translation>
    </message>
    <message>
        <source>Killing</source>
        <translation>गोटी मारना</translation>
    </message>
    <message>
        <source>Land on another player’s lone token to kill it. It goes back to its start, and you throw again.</source>
        <translation>दूसरे खिलाड़ी की अकेली गोटी पर पहुँचकर उसे मारें। वह अपने शुरुआती खाने पर लौट जाती है, और आप फिर फेंकते हैं।</translation>
    </message>
    <message>
        <source>Two or more tokens of one side on a square cannot be killed.</source>
        <translation>एक खाने में एक ही पक्ष की दो या ज़्यादा गोटियाँ हों तो वे मारी नहीं जा सकतीं।</translation>
    </message>
    <message>
        <source>Other tokens may land beside them.</source>
        <translation>दूसरी गोटियाँ उसी खाने में उनके साथ रुक सकती हैं।</translation>
    </message>
    <message>
        <source>Squares with a flower are safe, and so is the whole inner ring.</source>
        <translation>फूल वाले खाने सुरक्षित हैं, और पूरा भीतरी घेरा भी।</translation>
    </message>
    <message>
        <source>Squares with a flower are safe. Only the gate protects the inner ring.</source>
        <translation>फूल वाले खाने सुरक्षित हैं। भीतरी घेरे की रक्षा सिर्फ़ फाटक करता है।</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>फाटक</translation>
    </message>
    <message>
        <source>Your tokens cannot enter the inner ring until a kill opens your gate.</source>
        <translation>जब तक कोई गोटी मारकर आप अपना फाटक नहीं खोलते, आपकी गोटियाँ भीतरी घेरे में नहीं जा सकतीं।</translation>
    </message>
    <message>
        <source>If a kill leaves all four of your tokens on your start, your gate shuts again.</source>
        <translation>अगर गोटी मरने से आपकी चारों गोटियाँ शुरुआती खाने पर हो जाएँ, तो आपका फाटक फिर बंद हो जाता है।</translation>
    </message>
    <message>
        <source>At a shut gate, a token waits.</source>
        <translation>फाटक बंद हो तो गोटी इंतज़ार करती है।</translation>
    </message>
    <message>
        <source>If every gate is shut and the sides have passed each other, every gate opens.</source>
        <translation>अगर सारे फाटक बंद हों और पक्ष एक-दूसरे से आगे निकल चुके हों, तो सारे फाटक खुल जाते हैं।</translation>
    </message>
    <message>
        <source>At a shut gate, a token goes round again.</source>
        <translation>फाटक बंद हो तो गोटी फिर चक्कर लगाती है।</translation>
    </message>
    <message>
        <source>Reaching the middle</source>
        <translation>बीच में पहुँचना</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>बीच में पहुँचने के लिए गोटी को ठीक उतना ही दाँव चाहिए।</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n खाना चलें।</numerusform>
            <numerusform>%n खाने चलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>The published rules give no board. Ours is reconstructed from Chowka Bhara, of which Amdavad is the Gujarati form.</source>
        <translation>छपे हुए नियमों में बिसात नहीं दी गई है। हमने अपनी बिसात चौका बारा के आधार पर बनाई है, जिसका गुजराती रूप अमदावाद है।</translation>
    </message>
</context>
<context>
    <name>AmdavadWords</name>
    <message>
        <source>Amdavad</source>
        <translation>अमदावाद</translation>
    </message>
    <message>
        <source>Two to four players race to the middle square.</source>
        <translation>दो से चार खिलाड़ी बीच के खाने तक दौड़ते हैं।</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>खिलाड़ियों की संख्या</translation>
    </message>
    <message>
        <source>At a shut gate, a token</source>
        <translation>बंद फाटक पर गोटी</translation>
    </message>
    <message>
        <source>Goes round again</source>
        <translation>फिर चक्कर लगाती है</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>इंतज़ार करती है</translation>
    </message>
    <message>
        <source>The inner ring is</source>
        <translation>भीतरी घेरे में गोटी</translation>
    </message>
    <message>
        <source>Open to kills</source>
        <translation>मर सकती है</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>सुरक्षित है</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100 में से कितनी बार कौड़ी चित गिरे</translation>
    </message>
    <message>
        <source>token</source>
        <translation>गोटी</translation>
    </message>
    <message>
        <source>Kill and throw again</source>
        <translation>मारें और फिर फेंकें</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>मारें</translation>
    </message>
    <message>
        <source>Reach the middle</source>
        <translation>बीच में पहुँचें</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>मंज़िल</translation>
    </message>
    <message>
        <source>Reaches the middle.</source>
        <translation>गोटी बीच में पहुँची।</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>फिर चक्कर लगाएँ</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>चक्कर</translation>
    </message>
    <message>
        <source>Goes round again.</source>
        <translation>गोटी फिर चक्कर पर चली।</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>फाटक से गुज़रें</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>फाटक</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>गोटी फाटक से गुज़री।</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>सुरक्षित खाने पर जाएँ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>बचें</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>गोटी सुरक्षित हुई।</translation>
    </message>
    <message>
        <source>Make a safe pair</source>
        <translation>सुरक्षित जोड़ा बनाएँ</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>जोड़ा</translation>
    </message>
    <message>
        <source>Makes a safe pair.</source>
        <translation>सुरक्षित जोड़ा बना।</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>सुरक्षित खाना छोड़ें</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>निकलें</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>गोटी आगे बढ़ी।</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>आगे बढ़ें</translation>
    </message>
    <message>
        <source>That token has finished its race.</source>
        <translation>उस गोटी की दौड़ पूरी हो चुकी है।</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>फाटक बंद है।</translation>
    </message>
    <message>
        <source>The gate is shut. Kill a token to open it.</source>
        <translation>फाटक बंद है। इसे खोलने के लिए एक गोटी मारें।</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>दाँव ज़्यादा बड़ा है।</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>बीच में पहुँचने के लिए गोटी को ठीक उतना ही दाँव चाहिए।</translation>
    </message>
    <message>
        <source>It is the third 4 or 8.</source>
        <translation>यह तीसरा 4 या 8 है।</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row ends the turn.</source>
        <translation>लगातार तीसरी बार 4 या 8 आने पर बारी खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>This throw does not take the token to that square.</source>
        <translation>इस दाँव से गोटी उस खाने पर नहीं पहुँचती।</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>अब %1 के लिए फाटक खुल गया है।</translation>
    </message>
    <message>
        <source>%1 is all back at the start, so that gate shuts again.</source>
        <translation>%1 की सारी गोटियाँ शुरुआती खाने पर लौट आई हैं, इसलिए वह फाटक फिर बंद हो गया।</translation>
    </message>
    <message>
        <source>The sides have passed each other with no kill, so every gate opens.</source>
        <translation>बिना कोई गोटी मारे पक्ष एक-दूसरे से आगे निकल गए हैं, इसलिए सारे फाटक खुल गए।</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 आने पर एक और दाँव मिलता है।</translation>
    </message>
    <message>
        <source>A kill earns another throw.</source>
        <translation>गोटी मारने पर एक और दाँव मिलता है।</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n token(s) of %1!</source>
        <translation>
            <numerusform>%1 की %n गोटी मारी!</numerusform>
            <numerusform>%1 की %n गोटियाँ मारीं!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a token %n square(s).</source>
        <translation>
            <numerusform>%1, कोई गोटी %n खाना चलें।</numerusform>
            <numerusform>%1, कोई गोटी %n खाने चलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a token on the board, or a button below.</source>
        <translation>बिसात पर कोई गोटी चुनें, या नीचे का कोई बटन।</translation>
    </message>
    <message>
        <source>That token belongs to %1.</source>
        <translation>वह गोटी %1 की है।</translation>
    </message>
    <message>
        <source>%1 can never kill a token now, and so cannot win.</source>
        <translation>%1 के लिए अब कोई गोटी मारना संभव नहीं, इसलिए जीतना भी संभव नहीं।</translation>
    </message>
    <message>
        <source>Careful! A third 4 or 8 in a row ends the turn.</source>
        <translation>सावधान! लगातार तीसरी बार 4 या 8 आने पर बारी खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>%1 kills a token, and %2 does not.</source>
        <translation>%1 से आप एक गोटी मारते हैं, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a kill is %3, not %4.</source>
        <translation>%1 में ज़्यादा बचाव है: गोटी मरने का जोखिम %3 है, %4 नहीं।</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would kill a token, not %4.</source>
        <translation>%1 से विरोधी को ज़्यादा खतरा है: अगले दाँवों में से %3 से गोटी मरेगी, %4 से नहीं।</translation>
    </message>
    <message>
        <source>Tokens in the middle</source>
        <translation>बीच में पहुँची गोटियाँ</translation>
    </message>
    <message>
        <source>Tokens killed</source>
        <translation>मारी गई गोटियाँ</translation>
    </message>
</context>
<context>
    <name>CardBox</name>
    <message numerus="yes">
        <source>There is room for %n card(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>आपके अपने %n कार्डों की ही जगह है। पहले एक हटाएँ।</numerusform>
            <numerusform>आपके अपने %n कार्डों की ही जगह है। पहले एक हटाएँ।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardDialogForm</name>
    <message>
        <source>Your card</source>
        <translation>आपका कार्ड</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>प्रश्न</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>प्रकार</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>सेकंड</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सहेजें</translation>
    </message>
</context>
<context>
    <name>CardsDialogForm</name>
    <message>
        <source>The cards</source>
        <translation>कार्ड</translation>
    </message>
    <message>
        <source>Only ticked cards are dealt. Click a card to read it, with its answer.</source>
        <translation>सिर्फ़ टिक लगे कार्ड बाँटे जाते हैं। किसी कार्ड को उत्तर समेत पढ़ने के लिए उस पर क्लिक करें।</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>कार्ड लिखें…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>बदलें…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>फ़ाइल में सहेजें…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>ChallengeDialogForm</name>
    <message>
        <source>The time left</source>
        <translation>बचा हुआ समय</translation>
    </message>
    <message>
        <source>Wrong throw</source>
        <translation>गलत दाँव</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>दूसरा कार्ड</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>और कार्ड नहीं</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>उत्तर दिखाएँ</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>नहीं हुआ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Mouth up</source>
        <translation>चित</translation>
    </message>
    <message>
        <source>Mouth down</source>
        <translation>पट</translation>
    </message>
    <message>
        <source>Last throw</source>
        <translation>पिछला दाँव</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Fair shells</source>
        <translation>निष्पक्ष कौड़ियाँ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln real throw(s)</source>
        <translation>
            <numerusform>%1: %Ln असली दाँव</numerusform>
            <numerusform>%1: %Ln असली दाँव</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand(s) up</source>
        <translation>
            <numerusform>%Ln हाथ उठा</numerusform>
            <numerusform>%Ln हाथ उठे</numerusform>
        </translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>हमारी कक्षा</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 कक्षाएँ</translation>
    </message>
    <message numerus="yes">
        <source>The computer: %Ln pretend throw(s)</source>
        <translation>
            <numerusform>कंप्यूटर: %Ln नकली दाँव</numerusform>
            <numerusform>कंप्यूटर: %Ln नकली दाँव</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ClassesDialogForm</name>
    <message>
        <source>This class</source>
        <translation>यह कक्षा</translation>
    </message>
    <message>
        <source>Everything is saved as you type. Starting the next class keeps this one.</source>
        <translation>आपके लिखते ही सब कुछ सहेज लिया जाता है। अगली कक्षा शुरू करने पर भी यह कक्षा बनी रहती है।</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>For example, Class 7B</source>
        <translation>जैसे, कक्षा 7 ब</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>जोड़ियाँ</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>बच्चे</translation>
    </message>
    <message>
        <source>Type or paste their names, with commas between.</source>
        <translation>उनके नाम लिखें या चिपकाएँ, बीच में कॉमा लगाकर।</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>कौड़ियाँ</translation>
    </message>
    <message>
        <source>Throws for each group</source>
        <translation>हर समूह के दाँव</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>दूसरी कक्षाएँ</translation>
    </message>
    <message>
        <source>Open that class</source>
        <translation>वह कक्षा खोलें</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Start the next class</source>
        <translation>अगली कक्षा शुरू करें</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>ClassroomPageForm</name>
    <message>
        <source>Classroom</source>
        <translation>कक्षा</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>हमारा खेल</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>स्थितियाँ</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>कार्ड…</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>पहली स्क्रीन</translation>
    </message>
</context>
<context>
    <name>CoilRulesWords</name>
    <message>
        <source>The race</source>
        <translation>दौड़</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, each with six animals and a lion.</source>
        <translation>
            <numerusform>%n खिलाड़ी दौड़ता है, जिसके पास छह जानवर और एक शेर होता है।</numerusform>
            <numerusform>%n खिलाड़ी दौड़ते हैं, और हर एक के पास छह जानवर और एक शेर होता है।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animal goes in along the serpent’s %n square(s) to the head, and then back out.</source>
        <translation>
            <numerusform>जानवर साँप के %n खाने से होकर सिर तक जाता है, और फिर लौटकर बाहर आता है।</numerusform>
            <numerusform>जानवर साँप के %n खानों से होकर सिर तक जाता है, और फिर लौटकर बाहर आता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>The player with most points when the sun sets wins.</source>
        <translation>सूरज डूबने पर जिसके अंक सबसे ज़्यादा हों, जीत उसी की है।</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>दाँव फेंकना</translation>
    </message>
    <message numerus="yes">
        <source>Throw %n pyramid(s) and count the white tips that point up.</source>
        <translation>
            <numerusform>%n पिरामिड फेंकें और ऊपर की ओर आई सफ़ेद नोकें गिनें।</numerusform>
            <numerusform>%n पिरामिड फेंकें और ऊपर की ओर आई सफ़ेद नोकें गिनें।</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player always starts, and nothing earns another throw.</source>
        <translation>शुरुआत हमेशा पहला खिलाड़ी करता है, और किसी भी बात पर एक और दाँव नहीं मिलता।</translation>
    </message>
    <message>
        <source>Moving an animal</source>
        <translation>जानवर की चाल</translation>
    </message>
    <message>
        <source>On 1 or more, one animal moves the whole throw. It may jump over any piece.</source>
        <translation>1 या ज़्यादा आने पर पूरा दाँव एक ही जानवर चलता है। वह किसी भी गोटी को लाँघ सकता है।</translation>
    </message>
    <message>
        <source>It needs an exact throw to land on the head, and another to get out.</source>
        <translation>सिर पर पहुँचने के लिए उसे ठीक उतना ही दाँव चाहिए, और बाहर निकलने के लिए भी।</translation>
    </message>
    <message>
        <source>It may join your animals or the sun, but no other piece. The head has room for one piece of each player, lions included.</source>
        <translation>वह आपके जानवरों या सूरज के साथ रुक सकता है, पर किसी और गोटी के साथ नहीं। सिर पर हर खिलाड़ी की एक ही गोटी की जगह है, और इसमें शेर भी गिना जाता है।</translation>
    </message>
    <message>
        <source>If an animal can move, it must. If none can, you pass.</source>
        <translation>कोई जानवर चल सकता हो तो चलना ज़रूरी है। कोई न चल सके तो बारी छोड़नी होती है।</translation>
    </message>
    <message>
        <source>The lion</source>
        <translation>शेर</translation>
    </message>
    <message>
        <source>Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, or pass.</source>
        <translation>आपका शेर सिर से शुरू करता है। 0 आने पर आप उसे किसी भी ओर 1 से 6 खाने चल सकते हैं, या बारी छोड़ सकते हैं।</translation>
    </message>
    <message>
        <source>It takes another player’s lone animal by landing on it, but never on the head.</source>
        <translation>वह दूसरे खिलाड़ी के अकेले जानवर पर पहुँचकर उसे पकड़ लेता है, पर सिर पर कभी नहीं।</translation>
    </message>
    <message>
        <source>It may not land on the sun, a lion, your own animals or a herd of two or more.</source>
        <translation>वह सूरज, किसी शेर, आपके अपने जानवरों, या दो या ज़्यादा के झुंड पर नहीं रुक सकता।</translation>
    </message>
    <message>
        <source>It may go back to the head if no lion, no sun and none of your animals is there.</source>
        <translation>अगर सिर पर न कोई शेर हो, न सूरज, और न आपका कोई जानवर, तो वह सिर पर लौट सकता है।</translation>
    </message>
    <message>
        <source>While the sun stands on a lion, another player’s animal can take that lion.</source>
        <translation>जब सूरज किसी शेर पर हो, तब दूसरे खिलाड़ी का जानवर उस शेर को पकड़ सकता है।</translation>
    </message>
    <message>
        <source>On the head, it takes every other player’s lion at once.</source>
        <translation>सिर पर वह बाकी सभी खिलाड़ियों के शेर एक साथ पकड़ लेता है।</translation>
    </message>
    <message>
        <source>The sun moves one step after every second round.</source>
        <translation>सूरज हर दूसरे दौर के बाद एक कदम चलता है।</translation>
    </message>
    <message>
        <source>The sun moves one step after every round.</source>
        <translation>सूरज हर दौर के बाद एक कदम चलता है।</translation>
    </message>
    <message>
        <source>The sun moves one step after every turn.</source>
        <translation>सूरज हर बारी के बाद एक कदम चलता है।</translation>
    </message>
    <message>
        <source>The sun and the score</source>
        <translation>सूरज और अंक</translation>
    </message>
    <message>
        <source>It walks to the head and back. When it leaves the serpent, the game ends.</source>
        <translation>वह सिर तक जाकर लौटता है। जैसे ही वह साँप से बाहर निकलता है, खेल खत्म हो जाता है।</translation>
    </message>
    <message>
        <source>Score 1 for each animal out, 1 for each animal you took and 3 for each lion you took. Lose 1 for each animal still at home, so everyone starts on −6.</source>
        <translation>बाहर निकले हर जानवर का 1 अंक, आपके पकड़े हर जानवर का 1 अंक, और आपके पकड़े हर शेर के 3 अंक मिलते हैं। घर में बचे हर जानवर का 1 अंक कटता है, इसलिए सब −6 से शुरू करते हैं।</translation>
    </message>
    <message>
        <source>Players with equal points share the win.</source>
        <translation>अंक बराबर हों तो जीत साझा होती है।</translation>
    </message>
    <message>
        <source>Move your lion, or pass.</source>
        <translation>अपना शेर चलें, या बारी छोड़ें।</translation>
    </message>
    <message numerus="yes">
        <source>Move an animal %n square(s).</source>
        <translation>
            <numerusform>कोई जानवर %n खाना चलें।</numerusform>
            <numerusform>कोई जानवर %n खाने चलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was invented in 2019 for a fictional world, on the board of the ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. Shorter serpents are our own idea.</source>
        <translation>यह खेल 2019 में एक काल्पनिक दुनिया के लिए, प्राचीन मिस्र के खेल मेहेन की बिसात पर बनाया गया था। इसके रचनाकार ने साँप में 60 से 100 खाने रखे हैं। छोटे साँप हमारी अपनी सोच हैं।</translation>
    </message>
    <message>
        <source>Move the lion</source>
        <translation>शेर चलें</translation>
    </message>
</context>
<context>
    <name>CoilWords</name>
    <message>
        <source>Kundalini’s Coil</source>
        <translation>कुंडलिनी की कुंडली</translation>
    </message>
    <message>
        <source>Coil Race</source>
        <translation>कुंडली दौड़</translation>
    </message>
    <message>
        <source>Race animals to the head and back. Start here.</source>
        <translation>जानवरों को सिर तक दौड़ाकर वापस लाएँ। यहीं से शुरू करें।</translation>
    </message>
    <message>
        <source>Short Coil</source>
        <translation>छोटी कुंडली</translation>
    </message>
    <message>
        <source>A lion hunt. Few animals have time to get out.</source>
        <translation>शेर शिकार पर हैं। कम ही जानवर समय रहते बाहर निकल पाते हैं।</translation>
    </message>
    <message>
        <source>Long Coil</source>
        <translation>लंबी कुंडली</translation>
    </message>
    <message>
        <source>A long serpent and a fast sun, as it was invented.</source>
        <translation>लंबा साँप और तेज़ सूरज, जैसा मूल खेल में था।</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>खिलाड़ियों की संख्या</translation>
    </message>
    <message>
        <source>Squares on the serpent (up to 50 with a slow sun)</source>
        <translation>साँप के खाने (धीमे सूरज के साथ 50 तक)</translation>
    </message>
    <message>
        <source>Pyramid dice</source>
        <translation>पिरामिड पासे</translation>
    </message>
    <message>
        <source>The sun moves</source>
        <translation>सूरज चलता है</translation>
    </message>
    <message>
        <source>After every turn</source>
        <translation>हर बारी के बाद</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>हर दौर के बाद</translation>
    </message>
    <message>
        <source>Slowly, every second round</source>
        <translation>धीरे, हर दूसरे दौर में</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>शेर</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>हिप्पो</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>सूअर</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>घोड़ा</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>कुत्ता</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>टर्की</translation>
    </message>
    <message>
        <source>rat</source>
        <translation>चूहा</translation>
    </message>
    <message>
        <source>Leave the lion where it is</source>
        <translation>शेर को वहीं रहने दें</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>बारी छोड़ें</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>बारी छोड़ी।</translation>
    </message>
    <message>
        <source>Take with the %2 on square %3</source>
        <translation>%2 खाना %3 पर ले जाकर शिकार पकड़ें</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>पकड़ें</translation>
    </message>
    <message>
        <source>The %2 takes its prey!</source>
        <translation>%2 अपना शिकार ले गया!</translation>
    </message>
    <message>
        <source>Bring the %2 out for a point</source>
        <translation>%2 बाहर निकालकर एक अंक पाएँ</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>बाहर</translation>
    </message>
    <message>
        <source>The %2 is out.</source>
        <translation>%2 बाहर निकल गया।</translation>
    </message>
    <message>
        <source>Start the %2 on square %3</source>
        <translation>%2 खाना %3 पर अंदर लाएँ</translation>
    </message>
    <message>
        <source>The %2 starts.</source>
        <translation>%2 चल पड़ा।</translation>
    </message>
    <message>
        <source>Move the %2 to the head</source>
        <translation>%2 सिर पर ले जाएँ</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>सिर</translation>
    </message>
    <message>
        <source>The %2 reaches the head.</source>
        <translation>%2 सिर पर पहुँचा।</translation>
    </message>
    <message>
        <source>Move the %2 back to square %3</source>
        <translation>%2 वापस खाना %3 पर ले जाएँ</translation>
    </message>
    <message>
        <source>To %3</source>
        <translation>%3 पर</translation>
    </message>
    <message>
        <source>The %2 prowls to %3.</source>
        <translation>%2 दबे पाँव %3 पर पहुँचा।</translation>
    </message>
    <message>
        <source>The %2 comes back to %3.</source>
        <translation>%2 लौटकर %3 पर आया।</translation>
    </message>
    <message>
        <source>Join the %2 to a safe herd</source>
        <translation>%2 सुरक्षित झुंड में मिलाएँ</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>झुंड</translation>
    </message>
    <message>
        <source>The %2 joins a herd.</source>
        <translation>%2 झुंड में जा मिला।</translation>
    </message>
    <message>
        <source>Move the %2 on to square %3</source>
        <translation>%2 आगे खाना %3 पर ले जाएँ</translation>
    </message>
    <message>
        <source>The %2 goes on to %3.</source>
        <translation>%2 आगे %3 पर गया।</translation>
    </message>
    <message>
        <source>That animal is already out.</source>
        <translation>वह जानवर पहले ही बाहर निकल चुका है।</translation>
    </message>
    <message>
        <source>The lion is gone.</source>
        <translation>शेर अब खेल में नहीं है।</translation>
    </message>
    <message>
        <source>The %2 has been taken.</source>
        <translation>%2 पकड़ा जा चुका है।</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>दाँव ज़्यादा बड़ा है।</translation>
    </message>
    <message>
        <source>An animal needs an exact throw to get out.</source>
        <translation>बाहर निकलने के लिए जानवर को ठीक उतना ही दाँव चाहिए।</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head.</source>
        <translation>जानवर को ठीक सिर पर ही रुकना होगा।</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>रास्ता रुका है।</translation>
    </message>
    <message>
        <source>A piece of the same side is in the way.</source>
        <translation>रास्ते में अपने ही पक्ष की गोटी है।</translation>
    </message>
    <message>
        <source>Another player’s piece is in the way.</source>
        <translation>रास्ते में दूसरे खिलाड़ी की गोटी है।</translation>
    </message>
    <message>
        <source>This throw does not take the %2 to that square.</source>
        <translation>इस दाँव से %2 उस खाने पर नहीं पहुँचता।</translation>
    </message>
    <message>
        <source>The lion moves only when you throw 0.</source>
        <translation>शेर तभी चलता है जब 0 आए।</translation>
    </message>
    <message>
        <source>Only the lion can move when you throw 0.</source>
        <translation>0 आने पर सिर्फ़ शेर चल सकता है।</translation>
    </message>
    <message>
        <source>The lion may not land on the sun.</source>
        <translation>शेर सूरज पर नहीं रुक सकता।</translation>
    </message>
    <message>
        <source>Two or more animals together are safe from a lion.</source>
        <translation>दो या ज़्यादा जानवर साथ हों तो वे शेर से सुरक्षित हैं।</translation>
    </message>
    <message>
        <source>The lion is stuck.</source>
        <translation>शेर फँस गया है।</translation>
    </message>
    <message>
        <source>The lion has nowhere to go.</source>
        <translation>शेर के जाने की कोई जगह नहीं है।</translation>
    </message>
    <message>
        <source>%1 has lost the %2.</source>
        <translation>%1 का %2 पकड़ा गया।</translation>
    </message>
    <message>
        <source>%1, move your lion, or pass.</source>
        <translation>%1, अपना शेर चलें, या बारी छोड़ें।</translation>
    </message>
    <message numerus="yes">
        <source>%1, move an animal %n square(s).</source>
        <translation>
            <numerusform>%1, कोई जानवर %n खाना चलें।</numerusform>
            <numerusform>%1, कोई जानवर %n खाने चलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a piece or a square on the board, or a button below.</source>
        <translation>बिसात पर कोई गोटी या खाना चुनें, या नीचे का कोई बटन।</translation>
    </message>
    <message>
        <source>That %2 belongs to %1.</source>
        <translation>वह %2 %1 का है।</translation>
    </message>
    <message>
        <source>The sun is on the lion of %1, so an animal can take it.</source>
        <translation>सूरज %1 के शेर पर है, इसलिए कोई जानवर उसे पकड़ सकता है।</translation>
    </message>
    <message>
        <source>%1 takes a piece, and %2 does not.</source>
        <translation>%1 से आप एक गोटी पकड़ते हैं, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of losing a piece is %3, not %4.</source>
        <translation>%1 में ज़्यादा बचाव है: गोटी खोने का जोखिम %3 है, %4 नहीं।</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would take a piece, not %4.</source>
        <translation>%1 से विरोधी को ज़्यादा खतरा है: अगले दाँवों में से %3 से गोटी पकड़ी जाएगी, %4 से नहीं।</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>अंक: %1</translation>
    </message>
    <message>
        <source>Score: %1 · %2 at home</source>
        <translation>अंक: %1 · घर में %2</translation>
    </message>
    <message>
        <source>Each animal at home counts −1.</source>
        <translation>घर में बचा हर जानवर −1 गिना जाता है।</translation>
    </message>
    <message>
        <source>Animals out (1 point)</source>
        <translation>बाहर निकले जानवर (1 अंक)</translation>
    </message>
    <message>
        <source>Animals taken (1 point)</source>
        <translation>पकड़े गए जानवर (1 अंक)</translation>
    </message>
    <message>
        <source>Lions taken (3 points)</source>
        <translation>पकड़े गए शेर (3 अंक)</translation>
    </message>
    <message>
        <source>Still at home (−1 point)</source>
        <translation>घर में बचे (−1 अंक)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>अंक</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Squares moved</source>
        <translation>कितने खाने चले</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>चित</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The computer has not learnt %1 yet. Only random and greedy can play it.</source>
        <translation>कंप्यूटर ने अभी %1 नहीं सीखा है। इसे सिर्फ़ random और greedy खेल सकते हैं।</translation>
    </message>
    <message>
        <source>The network is for another game.</source>
        <translation>यह नेटवर्क किसी दूसरे खेल का है।</translation>
    </message>
    <message>
        <source>The network has a weight that is not a number.</source>
        <translation>नेटवर्क का एक भार संख्या नहीं है।</translation>
    </message>
    <message>
        <source>This is not a network.</source>
        <translation>यह नेटवर्क नहीं है।</translation>
    </message>
    <message>
        <source>The network is of version %1, not %2.</source>
        <translation>नेटवर्क का संस्करण %1 है, %2 नहीं।</translation>
    </message>
    <message>
        <source>The network is not as long as it says.</source>
        <translation>नेटवर्क की लंबाई उतनी नहीं है जितनी उसमें लिखी है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a speed. Use one of: %2.</source>
        <translation>&quot;%1&quot; कोई गति नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language. Use one of: %2.</source>
        <translation>&quot;%1&quot; कोई भाषा नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>Give --pack a file whose name ends in .pdf.</source>
        <translation>--pack को ऐसी फ़ाइल दें जिसके नाम के अंत में .pdf हो।</translation>
    </message>
    <message>
        <source>A pack has its lesson&apos;s own rules. Leave out the game&apos;s file, --rules, --set and --players.</source>
        <translation>पैक में उसके पाठ के अपने नियम होते हैं। खेल की फ़ाइल, --rules, --set और --players हटा दें।</translation>
    </message>
    <message>
        <source>--lesson takes a number from 1 to %1.</source>
        <translation>--lesson के साथ 1 से %1 तक की संख्या दें।</translation>
    </message>
    <message>
        <source>%1 Use --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help or --version.</source>
        <translation>%1 इनका इस्तेमाल करें: --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help या --version।</translation>
    </message>
    <message>
        <source>Name one file at most, not %1.</source>
        <translation>ज़्यादा से ज़्यादा एक फ़ाइल का नाम दें, %1 का नहीं।</translation>
    </message>
    <message>
        <source>A file has its own rules, players and seed. Leave out the file, or --rules, --set, --players and --seed.</source>
        <translation>फ़ाइल में उसके अपने नियम, खिलाड़ी और सीड होते हैं। या तो फ़ाइल हटा दें, या --rules, --set, --players और --seed।</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Squares moved</source>
        <translation>कितने खाने चले</translation>
    </message>
    <message>
        <source>never</source>
        <translation>कभी नहीं</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>लगभग कभी नहीं</translation>
    </message>
    <message>
        <source>Average move</source>
        <translation>औसत चाल</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 खाने</translation>
    </message>
    <message>
        <source>With %1 the average move is %2 squares.</source>
        <translation>%1 हों तो औसत चाल %2 खाने की है।</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s): %1</source>
        <translation>
            <numerusform>%n खाना: %1</numerusform>
            <numerusform>%n खाने: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>There is no display to open a window on, so start the game from a desktop, or use vimanam-cli here.</source>
        <translation>विंडो खोलने के लिए कोई डिस्प्ले नहीं है, इसलिए खेल डेस्कटॉप से चालू करें, या यहाँ vimanam-cli चलाएँ।</translation>
    </message>
    <message>
        <source>The window cannot be opened. Qt says: %1</source>
        <translation>विंडो नहीं खुल पा रही। Qt का संदेश: %1</translation>
    </message>
    <message>
        <source>Vimanam cannot start</source>
        <translation>विमानम चालू नहीं हो पा रहा</translation>
    </message>
</context>
<context>
    <name>EditorPageForm</name>
    <message>
        <source>The board</source>
        <translation>बिसात</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>गोटी</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>जगह</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>किसकी बारी</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>अगला दाँव</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>खुले फाटक</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>सूरज</translation>
    </message>
    <message>
        <source>Extra throws</source>
        <translation>अतिरिक्त दाँव</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>नए सिरे से</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>फ़ाइल सहेजें…</translation>
    </message>
    <message>
        <source>Keep it as a question…</source>
        <translation>प्रश्न बनाकर रखें…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
</context>
<context>
    <name>EstimateWords</name>
    <message>
        <source>in every 100 landed mouth up</source>
        <translation>हर 100 में से चित गिरीं</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>निष्पक्ष कौड़ियाँ</translation>
    </message>
    <message>
        <source>Our shells: %1 to %2</source>
        <translation>हमारी कौड़ियाँ: %1 से %2</translation>
    </message>
</context>
<context>
    <name>FairnessDialogForm</name>
    <message>
        <source>Each bar shows how often a throw came up. The line across it shows what chance predicts.</source>
        <translation>हर दंड दिखाता है कि कोई दाँव कितनी बार आया। उस पर खिंची रेखा दिखाती है कि संभावना के हिसाब से कितनी बार आना चाहिए।</translation>
    </message>
    <message>
        <source>The program fixes its throws before the game begins. Undo, hints and the level cannot change them, and the computer cannot see them coming.</source>
        <translation>प्रोग्राम अपने दाँव खेल शुरू होने से पहले ही तय कर लेता है। “वापस लें”, संकेत और स्तर से वे नहीं बदलते, और कंप्यूटर उन्हें पहले से नहीं देख सकता।</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>कुछ नहीं सहेजा गया</translation>
    </message>
    <message>
        <source>The file %1 cannot be written. %2 Try another place.</source>
        <translation>फ़ाइल %1 लिखी नहीं जा सकती। %2 कोई दूसरी जगह आज़माएँ।</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>इसे %1 नाम से सहेजा गया।</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>फ़ाइल बदल दें?</translation>
    </message>
    <message>
        <source>There is already a file called %1 in that folder.</source>
        <translation>उस फ़ोल्डर में %1 नाम की फ़ाइल पहले से है।</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>बदल दें</translation>
    </message>
    <message>
        <source>Vimanam games</source>
        <translation>विमानम के खेल</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The name needs a closing quotation mark.</source>
        <translation>नाम के अंत में उद्धरण चिह्न लगाना ज़रूरी है।</translation>
    </message>
    <message>
        <source>This is not a Vimanam game. A game begins with &quot;%1 1&quot;.</source>
        <translation>यह विमानम का खेल नहीं है। खेल की शुरुआत &quot;%1 1&quot; से होती है।</translation>
    </message>
    <message>
        <source>This game was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>यह खेल किसी नए विमानम ने फ़ॉर्मैट के संस्करण %1 में सहेजा है। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; कोई शीर्षक नहीं है। इनमें से एक लिखकर कोलन लगाएँ: %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>शीर्षक &quot;%1&quot; यहाँ दो बार है। एक ही रखें।</translation>
    </message>
    <message>
        <source>The heading &quot;%1:&quot; is missing before the first throw.</source>
        <translation>पहले दाँव से पहले शीर्षक &quot;%1:&quot; नहीं है।</translation>
    </message>
    <message>
        <source>A seat is a player, a colour and perhaps a quoted name, as in: human gold &quot;Name&quot;</source>
        <translation>पक्ष में खिलाड़ी, रंग और चाहें तो उद्धरण चिह्नों में नाम लिखते हैं, जैसे: human gold &quot;नाम&quot;</translation>
    </message>
    <message>
        <source>Put the member&apos;s name in quotation marks.</source>
        <translation>सदस्य का नाम उद्धरण चिह्नों में लिखें।</translation>
    </message>
    <message>
        <source>Two seats have the colour %1. Give each its own.</source>
        <translation>दो पक्षों का रंग %1 है। हर एक को अलग रंग दें।</translation>
    </message>
    <message>
        <source>These rules have only %1 seats.</source>
        <translation>इन नियमों में सिर्फ़ %1 पक्ष हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number.</source>
        <translation>&quot;%1&quot; गिनती नहीं है। पूर्ण संख्या लिखें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no.</source>
        <translation>&quot;%1&quot; न yes है, न no।</translation>
    </message>
    <message>
        <source>A match is between two seats, not %1.</source>
        <translation>मैच दो पक्षों के बीच होता है, %1 के नहीं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a match that is still going on. Write best of 3 or 5, and the games that each seat has won, as in: best of 3, 1-0</source>
        <translation>&quot;%1&quot; कोई चालू मैच नहीं है। best of 3 या 5 लिखें, और यह भी कि हर पक्ष ने कितने खेल जीते, जैसे: best of 3, 1-0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Write the minutes, the moves for each card and the seconds that are left, as in: floor: 30 3 1800</source>
        <translation>&quot;%1&quot; नहीं चलेगा। मिनट, हर कार्ड की चालें और बचे हुए सेकंड लिखें, जैसे: floor: 30 3 1800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a turn. Write the seat, the throw and the move.</source>
        <translation>&quot;%1&quot; कोई बारी नहीं है। पक्ष, दाँव और चाल लिखें।</translation>
    </message>
    <message>
        <source>It is the turn of seat %1 here, not of seat %2.</source>
        <translation>यहाँ पक्ष %1 की बारी है, पक्ष %2 की नहीं।</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no game.</source>
        <translation>फ़ाइल खाली है, इसलिए उसमें कोई खेल नहीं है।</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>डिस्क भर गई है।</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>इस डिस्क को सिर्फ़ पढ़ा जा सकता है।</translation>
    </message>
    <message>
        <source>The computer does not allow that file or folder to be changed.</source>
        <translation>कंप्यूटर उस फ़ाइल या फ़ोल्डर को बदलने नहीं देता।</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>वह फ़ोल्डर मौजूद नहीं है।</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>फ़ोल्डर की जगह एक फ़ाइल है।</translation>
    </message>
    <message>
        <source>Something that is not a file already has that name.</source>
        <translation>इस नाम की कोई चीज़ पहले से है, जो फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>The name is too long for a file.</source>
        <translation>फ़ाइल के लिए यह नाम बहुत लंबा है।</translation>
    </message>
    <message>
        <source>The computer says: %1.</source>
        <translation>कंप्यूटर का संदेश: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MB.</source>
        <translation>फ़ाइल बहुत बड़ी है। सीमा %1 MB है।</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>यह फ़ोल्डर है, फ़ाइल नहीं।</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>फ़ाइल पढ़ी नहीं जा सकती। उसकी अनुमतियाँ जाँचें।</translation>
    </message>
    <message>
        <source>It is open in another window or on another computer. Close it there, wait a few minutes, and try again.</source>
        <translation>यह किसी दूसरी विंडो या दूसरे कंप्यूटर पर खुली है। उसे वहाँ बंद करें, कुछ मिनट रुकें, और फिर कोशिश करें।</translation>
    </message>
</context>
<context>
    <name>FloorDialogForm</name>
    <message>
        <source>Human Amdavad</source>
        <translation>मानव अमदावाद</translation>
    </message>
    <message>
        <source>Four walkers from each team stand on a board on the floor. A child throws four real shells, you type the throw, and the screen says who walks where.</source>
        <translation>हर टीम के चार बच्चे गोटी बनकर फ़र्श की बिसात पर खड़े होते हैं। एक बच्चा चार असली कौड़ियाँ फेंकता है, आप दाँव लिखते हैं, और स्क्रीन बताती है कि किसे कहाँ जाना है।</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>टीमें</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>कार्ड</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>इसका पैक छापें…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>खेल शुरू करें</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
</context>
<context>
    <name>FloorWords</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A member of a team, and the team.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, walk from %2 to %3.</source>
        <translation>%1, %2 से %3 पर जाएँ।</translation>
    </message>
    <message>
        <source>%1, go back from %2 to %3.</source>
        <translation>%1, %2 से वापस %3 पर जाएँ।</translation>
    </message>
    <message>
        <source>Walkers, stand on your team’s starting square.</source>
        <translation>गोटी बने बच्चे अपनी टीम के शुरुआती खाने पर खड़े हो जाएँ।</translation>
    </message>
    <message>
        <source>Nobody walks this time.</source>
        <translation>इस बार कोई नहीं चलेगा।</translation>
    </message>
    <message>
        <source>%1, choose who walks.</source>
        <translation>%1, चुनें कि कौन चलेगा।</translation>
    </message>
</context>
<context>
    <name>GameBreakDialogForm</name>
    <message>
        <source>Shall we go on with the lesson?</source>
        <translation>क्या हम पाठ आगे बढ़ाएँ?</translation>
    </message>
    <message>
        <source>The game is kept. On a clicker, back marks the next choice and forward takes it.</source>
        <translation>खेल सहेजा रहेगा। क्लिकर पर “पीछे” दबाने से अगले विकल्प पर निशान लगता है, और “आगे” दबाने से वह चुना जाता है।</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Cut along this line, stick the pieces on card, and then cut them out.</source>
        <translation>इस रेखा पर काटें, गोटियों को गत्ते पर चिपकाएँ, और फिर उन्हें काटकर अलग कर लें।</translation>
    </message>
    <message>
        <source>Our tally sheet</source>
        <translation>हमारी गिनती शीट</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>वर्कशीट</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>वर्कशीट के उत्तर</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>मानव अमदावाद</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 कैसे खेलें</translation>
    </message>
</context>
<context>
    <name>HeritagePage</name>
    <message>
        <source>A race from South India</source>
        <translation>दक्षिण भारत की एक दौड़</translation>
    </message>
    <message>
        <source>Two players race six coins each, by the throw of six cowrie shells. Our classic rules are those published by Kreedaa Kaushalya, in Mysore. [1]</source>
        <translation>दो खिलाड़ी छह कौड़ियाँ फेंककर अपनी छह-छह गोटियाँ दौड़ाते हैं। हमारे पारंपरिक नियम वे हैं जो मैसूर के क्रीडा कौशल्य ने छापे हैं। [1]</translation>
    </message>
    <message>
        <source>Vimanam is played much like a game called Panchi. [2] It is said to be called Kurankattam too, and to belong to a family of games from India and Sri Lanka that run along a single track. [4]</source>
        <translation>विमानम काफ़ी कुछ पंचि नाम के खेल की तरह खेला जाता है। [2] कहते हैं कि इसे कुरनकट्टम भी कहा जाता है, और यह भारत और श्रीलंका के उन खेलों के परिवार का है जो एक ही रास्ते पर चलते हैं। [4]</translation>
    </message>
    <message>
        <source>We do not know how old it is. The number of squares on our board is reconstructed from Panchi. [5]</source>
        <translation>हम नहीं जानते कि यह कितना पुराना है। हमारी बिसात में खानों की संख्या पंचि के आधार पर तय की गई है। [5]</translation>
    </message>
    <message>
        <source>A peacock and plants on a cloth</source>
        <translation>कपड़े पर बना मोर और पौधे</translation>
    </message>
    <message>
        <source>Cloth boards, and a king who loved games</source>
        <translation>कपड़े की बिसातें, और खेलों के शौकीन एक राजा</translation>
    </message>
    <message>
        <source>Some boards are made of cloth, in the colourful craft called Kalamkari. [2]</source>
        <translation>कुछ बिसातें कपड़े की होती हैं, जो कलमकारी नाम की रंग-बिरंगी कला से बनती हैं। [2]</translation>
    </message>
    <message>
        <source>Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games painted on the walls of the Jaganmohan Palace there. [3]</source>
        <translation>मैसूर के राजा कृष्णराज वोडेयार तृतीय को बिसात के खेल बहुत पसंद थे। वहाँ जगनमोहन महल की दीवारों पर खेलों के चित्र देखे जा सकते हैं। [3]</translation>
    </message>
    <message>
        <source>Two cowrie shells and two stick dice</source>
        <translation>दो कौड़ियाँ और दो लंबे पासे</translation>
    </message>
    <message>
        <source>Every family has its own way</source>
        <translation>हर परिवार का अपना तरीका</translation>
    </message>
    <message>
        <source>One family plays with twelve coins a side and a pair of stick dice, so that everyone can join in. [2] You can try it: choose Family when you start a game.</source>
        <translation>एक परिवार हर पक्ष की बारह गोटियों और दो लंबे पासों से खेलता है, ताकि सब शामिल हो सकें। [2] आप भी आज़माएँ: खेल शुरू करते समय “परिवार” चुनें।</translation>
    </message>
    <message>
        <source>Three flowers on a cloth</source>
        <translation>कपड़े पर बने तीन फूल</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] We do not know why the game has this name.</source>
        <translation>विमान का मतलब उड़ने वाला रथ, मंदिर का एक हिस्सा, या आजकल हवाई जहाज़ हो सकता है। [6] हम नहीं जानते कि खेल का यह नाम क्यों पड़ा।</translation>
    </message>
    <message>
        <source>The other two games</source>
        <translation>बाकी दो खेल</translation>
    </message>
    <message>
        <source>Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]</source>
        <translation>अमदावाद का रास्ता चौका बारा और तायम खेलों वाला ही है। [7]</translation>
    </message>
    <message>
        <source>Kundalini’s Coil is not a traditional game. It is a modern invention, made for a fictional world.</source>
        <translation>कुंडलिनी की कुंडली पारंपरिक खेल नहीं है। यह आज के ज़माने में एक काल्पनिक दुनिया के लिए बनाया गया है।</translation>
    </message>
    <message>
        <source>Sources that we have read</source>
        <translation>स्रोत जो हमने पढ़े हैं</translation>
    </message>
    <message>
        <source>Where the other facts are said to come from</source>
        <translation>बाकी बातों के बताए गए स्रोत</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You see</source>
        <translation>जो दिखे</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>मान</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>क्या करें</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>संभावना</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Throw, play the only move, or press the big button</source>
        <translation>फेंकें, इकलौती चाल चलें, या बड़ा बटन दबाएँ</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1 से 9, और 0</translation>
    </message>
    <message>
        <source>Pick the move, or the real throw, with that number</source>
        <translation>उस नंबर वाली चाल या असली दाँव चुनें</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Up, Down</translation>
    </message>
    <message>
        <source>Look at each move in turn</source>
        <translation>एक-एक करके हर चाल देखें</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the move that you are looking at</source>
        <translation>जो चाल देख रहे हैं, वह चलें</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Step the game on or back, as a clicker does</source>
        <translation>क्लिकर की तरह खेल को आगे या पीछे करें</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>इनमें से कोई भी</translation>
    </message>
    <message>
        <source>Skip to the end of a throw or a move</source>
        <translation>सीधे दाँव या चाल के अंत पर जाएँ</translation>
    </message>
    <message>
        <source>Go to the next step, or the one before</source>
        <translation>अगले या पिछले चरण पर जाएँ</translation>
    </message>
    <message>
        <source>Paste tallies from a spreadsheet</source>
        <translation>स्प्रेडशीट से गिनती चिपकाएँ</translation>
    </message>
    <message>
        <source>Take back a change to the tallies</source>
        <translation>गिनती में किया बदलाव वापस लें</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next control, or the one before</source>
        <translation>अगले या पिछले कंट्रोल पर जाएँ</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Press the button with the thick edge</source>
        <translation>मोटे किनारे वाला बटन दबाएँ</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a page like this one, or leave a lesson or practice</source>
        <translation>इस जैसा पेज बंद करें, या पाठ या अभ्यास से बाहर जाएँ</translation>
    </message>
    <message>
        <source>Go on or back in a lesson, or on a page like this one</source>
        <translation>पाठ में या इस जैसे पेज पर आगे या पीछे जाएँ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>तीर कुंजियाँ</translation>
    </message>
    <message>
        <source>In classroom mode, do what Page Down and Page Up do</source>
        <translation>कक्षा मोड में Page Down और Page Up वाला काम करें</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Go to the menus</source>
        <translation>मेन्यू पर जाएँ</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>खेलते समय</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>हर जगह</translation>
    </message>
    <message>
        <source>In the shell lab</source>
        <translation>कौड़ी प्रयोगशाला में</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These are not saved cards. Such a file begins with &quot;%1 %2&quot;.</source>
        <translation>ये सहेजे हुए कार्ड नहीं हैं। ऐसी फ़ाइल &quot;%1 %2&quot; से शुरू होती है।</translation>
    </message>
    <message>
        <source>These cards were saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ये कार्ड किसी नए विमानम ने फ़ॉर्मैट के संस्करण %1 में सहेजे हैं। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>This line is not a card, its answer, or a card to skip.</source>
        <translation>यह पंक्ति न कार्ड है, न उसका उत्तर, और न छोड़ा जाने वाला कार्ड।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time for a card. Use %2 to %3 seconds.</source>
        <translation>&quot;%1&quot; कार्ड का समय नहीं हो सकता। %2 से %3 सेकंड लिखें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of card. Use one of: %2.</source>
        <translation>&quot;%1&quot; कार्ड का कोई प्रकार नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>This card has no question.</source>
        <translation>इस कार्ड में प्रश्न नहीं है।</translation>
    </message>
    <message>
        <source>This card is too long. A question or an answer can have %1 letters.</source>
        <translation>यह कार्ड बहुत लंबा है। प्रश्न या उत्तर में %1 अक्षर तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>No cards were found. Write a row for each card: its question, then its answer.</source>
        <translation>कोई कार्ड नहीं मिला। हर कार्ड की एक पंक्ति लिखें: पहले प्रश्न, फिर उत्तर।</translation>
    </message>
    <message>
        <source>This is not a saved class. A class begins with &quot;%1 %2&quot;.</source>
        <translation>यह सहेजी हुई कक्षा नहीं है। कक्षा की शुरुआत &quot;%1 %2&quot; से होती है।</translation>
    </message>
    <message>
        <source>This class was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>यह कक्षा किसी नए विमानम ने फ़ॉर्मैट के संस्करण %1 में सहेजी है। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Use a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; नहीं चलेगा। %2 से %3 तक की पूर्ण संख्या लिखें।</translation>
    </message>
    <message>
        <source>Put the name in quotation marks.</source>
        <translation>नाम उद्धरण चिह्नों में लिखें।</translation>
    </message>
    <message>
        <source>This line needs %1 counts, but it has %2.</source>
        <translation>इस पंक्ति में %1 गिनतियाँ चाहिए, पर इसमें %2 हैं।</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>शीर्षक &quot;%1&quot; यहाँ दो बार है। एक ही रखें।</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; must come before any counts.</source>
        <translation>शीर्षक &quot;shells:&quot; सभी गिनतियों से पहले आना चाहिए।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; कोई शीर्षक नहीं है। इनमें से एक लिखकर कोलन लगाएँ: %2.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no class.</source>
        <translation>फ़ाइल खाली है, इसलिए उसमें कोई कक्षा नहीं है।</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; is missing.</source>
        <translation>शीर्षक &quot;shells:&quot; नहीं है।</translation>
    </message>
    <message>
        <source>A deck needs at least one card.</source>
        <translation>गड्डी में कम से कम एक कार्ड चाहिए।</translation>
    </message>
    <message>
        <source>Row %1, &quot;%2&quot;</source>
        <translation>पंक्ति %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1, &quot;%2&quot;</source>
        <translation>कॉलम %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>A prepared position needs a line that begins &quot;# %1:&quot;.</source>
        <translation>तैयार स्थिति में &quot;# %1:&quot; से शुरू होने वाली एक पंक्ति चाहिए।</translation>
    </message>
    <message>
        <source>After &quot;# steps:&quot; write the number of a seat.</source>
        <translation>&quot;# steps:&quot; के बाद किसी पक्ष का नंबर लिखें।</translation>
    </message>
    <message>
        <source>It may be headings, or a card.</source>
        <translation>इसमें शीर्षक हो सकते हैं, या कोई कार्ड।</translation>
    </message>
    <message>
        <source>More than one column may hold the right answer.</source>
        <translation>सही उत्तर एक से ज़्यादा कॉलम में हो सकता है।</translation>
    </message>
    <message>
        <source>No heading says which column holds the right answer. It may be this one.</source>
        <translation>कोई शीर्षक नहीं बताता कि सही उत्तर किस कॉलम में है। शायद इसी में हो।</translation>
    </message>
    <message>
        <source>It holds what followed a comma, so it is joined to the question.</source>
        <translation>इसमें कॉमा के बाद का हिस्सा है, इसलिए इसे प्रश्न से जोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It holds no card, so it is left out.</source>
        <translation>इसमें कोई कार्ड नहीं है, इसलिए इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It may be a title or a total, or a card.</source>
        <translation>इसमें कोई शीर्षक या कुल जोड़ हो सकता है, या कोई कार्ड।</translation>
    </message>
    <message>
        <source>A comma seems to have split its text. Put the text in quotation marks.</source>
        <translation>लगता है कॉमा से इसका टेक्स्ट बँट गया है। उसे उद्धरण चिह्नों में रखें।</translation>
    </message>
    <message>
        <source>It was read as headings.</source>
        <translation>इसे शीर्षक मानकर पढ़ा गया।</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It holds totals, so it only checks the counts.</source>
        <translation>इसमें कुल जोड़ हैं, इसलिए इससे सिर्फ़ गिनतियाँ जाँची जाती हैं।</translation>
    </message>
    <message>
        <source>The numbers suggest that these headings are the squares moved, with no mouths up last.</source>
        <translation>संख्याओं से लगता है कि ये शीर्षक चले गए खाने बताते हैं, और “कोई चित नहीं” आखिर में है।</translation>
    </message>
    <message>
        <source>No headings say whether the counts begin here, with 0 mouths up.</source>
        <translation>कोई शीर्षक नहीं बताता कि गिनतियाँ यहीं से, 0 चित से, शुरू होती हैं या नहीं।</translation>
    </message>
    <message>
        <source>The groups&apos; totals agree only without it, so it may not hold counts.</source>
        <translation>समूहों के कुल जोड़ तभी मिलते हैं जब इसे छोड़ दें, इसलिए शायद इसमें गिनतियाँ नहीं हैं।</translation>
    </message>
    <message>
        <source>These headings do not name each number of mouths up once, from 0. For six shells use 0, 1, 2, 3, 4, 5, 6.</source>
        <translation>इन शीर्षकों में 0 से शुरू करके चित की हर संख्या एक-एक बार नहीं आती। छह कौड़ियों के लिए 0, 1, 2, 3, 4, 5, 6 लिखें।</translation>
    </message>
    <message>
        <source>It does not have as many counts as the others. Write 0 for a throw that never came.</source>
        <translation>इसमें बाकियों जितनी गिनतियाँ नहीं हैं। जो दाँव कभी नहीं आया, उसके लिए 0 लिखें।</translation>
    </message>
    <message>
        <source>It holds no counts. Write 0 in it if it is for a throw that never came.</source>
        <translation>इसमें कोई गिनती नहीं है। अगर यह ऐसे दाँव के लिए है जो कभी नहीं आया, तो इसमें 0 लिखें।</translation>
    </message>
    <message>
        <source>Despite its name, it was counted as a group.</source>
        <translation>इसके नाम के बावजूद इसे समूह गिना गया।</translation>
    </message>
    <message>
        <source>It is named like a total, but is not the sum of the groups.</source>
        <translation>इसका नाम कुल जोड़ जैसा है, पर यह समूहों का जोड़ नहीं है।</translation>
    </message>
    <message>
        <source>It is the sum of other groups, so it is left out as a total.</source>
        <translation>यह दूसरे समूहों का जोड़ है, इसलिए इसे कुल जोड़ मानकर छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It may be the headings again, or a group.</source>
        <translation>इसमें दोबारा लिखे शीर्षक हो सकते हैं, या कोई समूह।</translation>
    </message>
    <message>
        <source>By its name it is no group, so it is left out.</source>
        <translation>नाम से यह समूह नहीं है, इसलिए इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It holds no counts, so it is left out.</source>
        <translation>इसमें कोई गिनती नहीं है, इसलिए इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>Another table seems to begin here. Keep one table in the sheet.</source>
        <translation>लगता है यहाँ से दूसरी तालिका शुरू होती है। शीट में एक ही तालिका रखें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; गिनती नहीं है। 0 से %2 तक की पूर्ण संख्या लिखें।</translation>
    </message>
    <message>
        <source>Its numbers are worked out from the others, so it is left out.</source>
        <translation>इसकी संख्याएँ बाकियों से निकाली गई हैं, इसलिए इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It is exactly the sum of the other groups, so it may be a total.</source>
        <translation>यह ठीक बाकी समूहों के जोड़ के बराबर है, इसलिए शायद कुल जोड़ हो।</translation>
    </message>
    <message>
        <source>It is an average or what the theory expects, so it is left out.</source>
        <translation>यह औसत है या सिद्धांत का अनुमान, इसलिए इसे छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>It is just the average or what the theory expects, so it may not be real throws.</source>
        <translation>यह ठीक औसत या सिद्धांत के अनुमान के बराबर है, इसलिए शायद ये असली दाँव न हों।</translation>
    </message>
    <message>
        <source>It may be a group, or something worked out, such as a total.</source>
        <translation>यह कोई समूह हो सकता है, या हिसाब से निकाली कोई चीज़, जैसे कुल जोड़।</translation>
    </message>
    <message>
        <source>It has no heading, and is not the total of the counts.</source>
        <translation>इसका कोई शीर्षक नहीं है, और यह गिनतियों का कुल जोड़ भी नहीं है।</translation>
    </message>
    <message>
        <source>It may count the throws with all mouths up, or be something else.</source>
        <translation>इसमें सभी कौड़ियाँ चित वाले दाँवों की गिनती हो सकती है, या कुछ और।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; suggests that the headings count mouths down, not up.</source>
        <translation>&quot;%1&quot; से लगता है कि शीर्षक पट कौड़ियाँ गिनते हैं, चित नहीं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one number of mouths up.</source>
        <translation>&quot;%1&quot; चित कौड़ियों की कोई एक संख्या नहीं है।</translation>
    </message>
    <message>
        <source>It could be the mouths up, or the groups&apos; numbers.</source>
        <translation>ये चित की संख्याएँ हो सकती हैं, या समूहों के नंबर।</translation>
    </message>
    <message>
        <source>It was read as headings, with &quot;%1&quot; as %2 mouths up.</source>
        <translation>इसे शीर्षक मानकर पढ़ा गया, जिसमें &quot;%1&quot; का मतलब %2 चित है।</translation>
    </message>
    <message>
        <source>The table seems to have a column for each group, but no headings say so.</source>
        <translation>लगता है तालिका में हर समूह का एक कॉलम है, पर कोई शीर्षक यह नहीं बताता।</translation>
    </message>
    <message>
        <source>These are single throws, and they do not show how many shells were thrown.</source>
        <translation>ये अलग-अलग दाँव हैं, और इनसे पता नहीं चलता कि कितनी कौड़ियाँ फेंकी गईं।</translation>
    </message>
    <message>
        <source>Its numbers start again and again, so the others may not be single throws.</source>
        <translation>इसकी संख्याएँ बार-बार नए सिरे से शुरू होती हैं, इसलिए शायद बाकी संख्याएँ अलग-अलग दाँव न हों।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw of %2 shells.</source>
        <translation>&quot;%1&quot; %2 कौड़ियों का कोई दाँव नहीं है।</translation>
    </message>
    <message>
        <source>It may be a group&apos;s throws, or something else.</source>
        <translation>ये किसी समूह के दाँव हो सकते हैं, या कुछ और।</translation>
    </message>
    <message>
        <source>A class can have at most %1 groups.</source>
        <translation>एक कक्षा में ज़्यादा से ज़्यादा %1 समूह हो सकते हैं।</translation>
    </message>
    <message>
        <source>These counts go up to %1 mouths up, but this class&apos;s go up to %2. Check the columns, or start a new class.</source>
        <translation>ये गिनतियाँ %1 चित तक जाती हैं, पर इस कक्षा की %2 तक। कॉलम जाँचें, या नई कक्षा शुरू करें।</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>यहाँ एक उद्धरण चिह्न खुलता है, जो कहीं बंद नहीं होता।</translation>
    </message>
    <message>
        <source>The sheet is too wide. The limit is %1 columns.</source>
        <translation>शीट बहुत चौड़ी है। सीमा %1 कॉलम है।</translation>
    </message>
    <message>
        <source>There is too much text. The limit is %1 MB.</source>
        <translation>सामग्री बहुत ज़्यादा है। सीमा %1 MB है।</translation>
    </message>
    <message>
        <source>The sheet is too long. The limit is %1 rows.</source>
        <translation>शीट बहुत लंबी है। सीमा %1 पंक्तियाँ है।</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, and open that.</source>
        <translation>यह स्प्रेडशीट के अपने फ़ॉर्मैट की फ़ाइल है। इसे CSV में सहेजें, और उसे खोलें।</translation>
    </message>
    <message>
        <source>No group&apos;s counts were found.</source>
        <translation>किसी समूह की गिनती नहीं मिली।</translation>
    </message>
    <message>
        <source>No tallies were found. Write a row for each group: its name, then its counts for 0, 1, 2... mouths up.</source>
        <translation>कोई गिनती नहीं मिली। हर समूह की एक पंक्ति लिखें: पहले नाम, फिर 0, 1, 2... चित की गिनतियाँ।</translation>
    </message>
    <message>
        <source>Mark either counts or single throws, not both.</source>
        <translation>या तो गिनतियों पर निशान लगाएँ या अलग-अलग दाँवों पर, दोनों पर नहीं।</translation>
    </message>
    <message>
        <source>How often a throw came needs just one throw beside it.</source>
        <translation>“कितनी बार” के साथ सिर्फ़ एक ही दाँव होना चाहिए।</translation>
    </message>
    <message>
        <source>There are counts for %1 mouths up, but only %2 shells.</source>
        <translation>%1 चित की गिनतियाँ हैं, पर कौड़ियाँ सिर्फ़ %2 हैं।</translation>
    </message>
    <message>
        <source>Two counts are marked as %1 up. Change one of them.</source>
        <translation>दो गिनतियों पर %1 चित का निशान है। इनमें से एक बदलें।</translation>
    </message>
    <message>
        <source>Its name was cut to %1 letters, which is the most.</source>
        <translation>इसका नाम छोटा करके %1 अक्षर का कर दिया गया, क्योंकि सीमा इतनी ही है।</translation>
    </message>
    <message>
        <source>An earlier group has the same name. Both were counted.</source>
        <translation>पहले के एक समूह का भी यही नाम है। दोनों गिने गए।</translation>
    </message>
    <message>
        <source>It ends early. Its missing counts were read as 0.</source>
        <translation>यह पूरा होने से पहले खत्म हो जाता है। छूटी हुई गिनतियों को 0 माना गया।</translation>
    </message>
    <message>
        <source>It gives a total of %1, but its counts add up to %2.</source>
        <translation>इसमें कुल %1 लिखा है, पर इसकी गिनतियों का जोड़ %2 है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw. Use a number of mouths up from 0 to %2.</source>
        <translation>&quot;%1&quot; कोई दाँव नहीं है। 0 से %2 तक चित की संख्या लिखें।</translation>
    </message>
    <message>
        <source>A group can have at most %1 in one count.</source>
        <translation>किसी समूह की एक गिनती ज़्यादा से ज़्यादा %1 हो सकती है।</translation>
    </message>
    <message>
        <source>This position has too many words. A question or an answer can have %1 letters.</source>
        <translation>इस स्थिति में बहुत ज़्यादा शब्द हैं। प्रश्न या उत्तर में %1 अक्षर तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>The groups&apos; names are too long to save. Use shorter ones.</source>
        <translation>समूहों के नाम इतने लंबे हैं कि सहेजे नहीं जा सकते। छोटे नाम रखें।</translation>
    </message>
</context>
<context>
    <name>LabCompareForm</name>
    <message>
        <source>The chances of three kinds of dice</source>
        <translation>तीन तरह के पासों की संभावनाएँ</translation>
    </message>
    <message>
        <source>Mouth up:</source>
        <translation>चित:</translation>
    </message>
    <message>
        <source>The chance of mouth up, in percent</source>
        <translation>चित की संभावना, प्रतिशत में</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>निष्पक्ष कौड़ियाँ</translation>
    </message>
    <message>
        <source>Our shells</source>
        <translation>हमारी कौड़ियाँ</translation>
    </message>
</context>
<context>
    <name>LabComputerForm</name>
    <message>
        <source>The computer&apos;s throws</source>
        <translation>कंप्यूटर के दाँव</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>साफ़ करें</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>प्रतिशत</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>हिस्से प्रतिशत में दिखाएँ</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>सिद्धांत</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>दिखाएँ कि निष्पक्ष कौड़ियों से क्या आना चाहिए</translation>
    </message>
</context>
<context>
    <name>LabFairForm</name>
    <message>
        <source>Our chance of mouth up</source>
        <translation>हमारी कौड़ियों के चित गिरने की संभावना</translation>
    </message>
    <message>
        <source>Play with our shells</source>
        <translation>हमारी कौड़ियों से खेलें</translation>
    </message>
</context>
<context>
    <name>LabPageForm</name>
    <message>
        <source>The shell lab</source>
        <translation>कौड़ी प्रयोगशाला</translation>
    </message>
    <message>
        <source>Name this class, start the next or open a saved one</source>
        <translation>इस कक्षा को नाम दें, अगली शुरू करें या सहेजी हुई कक्षा खोलें</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>निर्यात…</translation>
    </message>
</context>
<context>
    <name>LabPredictForm</name>
    <message>
        <source>Our guesses</source>
        <translation>हमारे अनुमान</translation>
    </message>
    <message>
        <source>Type or tap the hands up</source>
        <translation>उठे हाथों की संख्या लिखें या टैप करें</translation>
    </message>
</context>
<context>
    <name>LabThrowsForm</name>
    <message>
        <source>Each group&apos;s tallies</source>
        <translation>हर समूह की गिनती</translation>
    </message>
    <message>
        <source>Enter goes to the next count. Escape leaves the table.</source>
        <translation>Enter से अगली गिनती पर जाएँ। Escape से तालिका से बाहर आएँ।</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>हमारे दाँव</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>शीट नंबर</translation>
    </message>
    <message>
        <source>Type the number on a sheet and press Enter, to go to its row</source>
        <translation>किसी शीट की पंक्ति पर जाने के लिए उसका नंबर लिखकर Enter दबाएँ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>चिपकाएँ</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>CSV खोलें…</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>समूह हटाएँ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>चार्ट दिखाएँ</translation>
    </message>
    <message>
        <source>Other classes…</source>
        <translation>दूसरी कक्षाएँ…</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>प्रतिशत</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>हिस्से प्रतिशत में दिखाएँ</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>सिद्धांत</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>दिखाएँ कि निष्पक्ष कौड़ियों से क्या आना चाहिए</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>तालिका दिखाएँ</translation>
    </message>
</context>
<context>
    <name>LabWaysForm</name>
    <message>
        <source>The patterns of the shells</source>
        <translation>कौड़ियों के पैटर्न</translation>
    </message>
    <message>
        <source>Reveal a column</source>
        <translation>एक कॉलम दिखाएँ</translation>
    </message>
    <message>
        <source>Look closer at:</source>
        <translation>करीब से देखें:</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>Our vote is a tie.</source>
        <translation>हमारे वोट बराबर रहे।</translation>
    </message>
    <message>
        <source>Our favourite guess is %1.</source>
        <translation>हममें से सबसे ज़्यादा बच्चों का अनुमान है: %1.</translation>
    </message>
    <message>
        <source>Check the total of %1.</source>
        <translation>%1 का कुल जोड़ जाँचें।</translation>
    </message>
    <message numerus="yes">
        <source>Check the totals of %n group(s).</source>
        <translation>
            <numerusform>%n समूह का कुल जोड़ जाँचें।</numerusform>
            <numerusform>%n समूहों के कुल जोड़ जाँचें।</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few throws to judge by. Throw some more.</source>
        <translation>फ़ैसला करने के लिए इतने दाँव बहुत कम हैं। कुछ और फेंकें।</translation>
    </message>
    <message>
        <source>Fair shells give 50%, which is in that range, so ours may well be fair.</source>
        <translation>निष्पक्ष कौड़ियों से 50% आता है, जो इस दायरे में है, इसलिए हमारी कौड़ियाँ भी निष्पक्ष हो सकती हैं।</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth up.</source>
        <translation>निष्पक्ष कौड़ियों से 50% आता है, इसलिए लगता है हमारी कौड़ियों को चित गिरना पसंद है।</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth down.</source>
        <translation>निष्पक्ष कौड़ियों से 50% आता है, इसलिए लगता है हमारी कौड़ियों को पट गिरना पसंद है।</translation>
    </message>
    <message>
        <source>But our bars have an odd shape. Did we shake well and count with care?</source>
        <translation>पर हमारे दंडों का आकार अजीब है। क्या हमने कौड़ियाँ अच्छी तरह हिलाईं और ध्यान से गिनीं?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>हमारी कक्षा</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>समूह %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln throw(s) · %2</source>
        <translation>
            <numerusform>%1 · %Ln दाँव · %2</numerusform>
            <numerusform>%1 · %Ln दाँव · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>अब तक %1</translation>
    </message>
    <message>
        <source>%1: %2 too few</source>
        <translation>%1: %2 कम</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 ज़्यादा</translation>
    </message>
    <message numerus="yes">
        <source>We will throw %n shell(s) again and again, and count the mouths that are up.</source>
        <translation>
            <numerusform>हम %n कौड़ी बार-बार फेंकेंगे, और गिनेंगे कि कितनी चित (मुँह ऊपर) हैं।</numerusform>
            <numerusform>हम %n कौड़ियाँ बार-बार फेंकेंगे, और गिनेंगे कि कितनी चित (मुँह ऊपर) हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your hand up for the number that you think will come most often.</source>
        <translation>आपके हिसाब से जो संख्या सबसे ज़्यादा बार आएगी, उसके लिए हाथ उठाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Each group throws %Ln time(s).</source>
        <translation>
            <numerusform>हर समूह %Ln बार फेंकेगा।</numerusform>
            <numerusform>हर समूह %Ln बार फेंकेगा।</numerusform>
        </translation>
    </message>
    <message>
        <source>Type how often each number of mouths was up, and press Enter after each count.</source>
        <translation>लिखें कि चित की हर संख्या कितनी बार आई, और हर गिनती के बाद Enter दबाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Together we have made %Ln throw(s).</source>
        <translation>
            <numerusform>हम सबने मिलकर %Ln दाँव फेंका है।</numerusform>
            <numerusform>हम सबने मिलकर %Ln दाँव फेंके हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no throws yet. Type them in the table first.</source>
        <translation>अभी कोई दाँव नहीं है। पहले उन्हें तालिका में लिखें।</translation>
    </message>
    <message>
        <source>There is a tie for our commonest throw.</source>
        <translation>सबसे ज़्यादा आने वाले दाँवों में बराबरी है।</translation>
    </message>
    <message>
        <source>Our commonest throw was %1.</source>
        <translation>हमारा सबसे ज़्यादा आने वाला दाँव था: %1.</translation>
    </message>
    <message>
        <source>Of the %1 who guessed, %2 guessed right.</source>
        <translation>अनुमान लगाने वाले %1 में से %2 का अनुमान सही निकला।</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n group(s) and %1.</source>
        <translation>
            <numerusform>इसमें %n समूह और %1 हैं।</numerusform>
            <numerusform>इसमें %n समूह और %1 हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln दाँव</numerusform>
            <numerusform>%Ln दाँव</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals for 0 to %1 mouths up are %2.</source>
        <translation>0 से %1 चित तक के कुल जोड़ ये हैं: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It replaces %n group(s) that the class already has.</source>
        <translation>
            <numerusform>यह कक्षा में पहले से मौजूद %n समूह की जगह लेगा।</numerusform>
            <numerusform>यह कक्षा में पहले से मौजूद %n समूहों की जगह लेगा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n अन्य</numerusform>
            <numerusform>%n अन्य</numerusform>
        </translation>
    </message>
    <message>
        <source>First check the counts of %1 in the table.</source>
        <translation>पहले तालिका में %1 की गिनतियाँ जाँचें।</translation>
    </message>
    <message>
        <source>Our shells landed mouth up %1 out of %2 times. Their true chance is very likely between %3 and %4.</source>
        <translation>हमारी कौड़ियाँ %2 में से %1 बार चित गिरीं। बहुत मुमकिन है कि उनकी असली संभावना %3 और %4 के बीच हो।</translation>
    </message>
    <message numerus="yes">
        <source>%n stick dice</source>
        <translation>
            <numerusform>%n लंबा पासा</numerusform>
            <numerusform>%n लंबे पासे</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s)</source>
        <translation>
            <numerusform>%n कौड़ी</numerusform>
            <numerusform>%n कौड़ियाँ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageDialogForm</name>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>अनुवाद एक कंप्यूटर मॉडल ने किए हैं, और किसी मातृभाषी ने इन्हें जाँचा नहीं है।</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no seat &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; नाम का कोई पक्ष नहीं है।</translation>
    </message>
    <message>
        <source>A lesson cannot &quot;%1&quot;.</source>
        <translation>पाठ में &quot;%1&quot; नहीं हो सकता।</translation>
    </message>
    <message>
        <source>These words do not fit the throw below them.</source>
        <translation>ये शब्द अपने नीचे वाले दाँव से मेल नहीं खाते।</translation>
    </message>
    <message>
        <source>A chapter needs a title, and words before and after all its throws.</source>
        <translation>अध्याय में एक शीर्षक चाहिए, और उसके सारे दाँवों से पहले और बाद में कुछ शब्द।</translation>
    </message>
    <message>
        <source>There is no lesson in %1.</source>
        <translation>%1 में कोई पाठ नहीं है।</translation>
    </message>
</context>
<context>
    <name>LessonPageForm</name>
    <message>
        <source>The board</source>
        <translation>बिसात</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>बाहर जाएँ</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>दाँव</translation>
    </message>
    <message>
        <source>The throws in this lesson are scripted, not luck.</source>
        <translation>इस पाठ के दाँव पहले से तय हैं, किस्मत से नहीं आते।</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Round the ring</source>
        <translation>घेरे का चक्कर</translation>
    </message>
    <message>
        <source>Amdavad is a race to the middle. You are Gold. Your four tokens go round the outer ring, and then round the inner one.</source>
        <translation>अमदावाद बीच तक पहुँचने की दौड़ है। आपकी गोटियाँ सुनहरी हैं। आपकी चारों गोटियाँ पहले बाहरी घेरे का चक्कर लगाती हैं, फिर भीतरी का।</translation>
    </message>
    <message>
        <source>Throw the four shells, and count the mouths that are up.</source>
        <translation>चारों कौड़ियाँ फेंकें, और गिनें कि कितनी चित हैं, यानी कितनों का मुँह ऊपर है।</translation>
    </message>
    <message>
        <source>3 mouths are up. A token can start on any throw, so move one along the arrows.</source>
        <translation>3 कौड़ियाँ चित हैं। गोटी किसी भी दाँव पर शुरू कर सकती है, इसलिए एक गोटी तीरों की दिशा में चलें।</translation>
    </message>
    <message>
        <source>Now Blue throws.</source>
        <translation>अब नीली की बारी है।</translation>
    </message>
    <message>
        <source>That blue token stands alone, and not on a safe flower. Go after it!</source>
        <translation>वह नीली गोटी अकेली है, और सुरक्षित फूल पर भी नहीं है। उसका पीछा करें!</translation>
    </message>
    <message>
        <source>Move your token 4 squares. A 4 or an 8 earns another throw, but a third one in a row ends your turn.</source>
        <translation>अपनी गोटी 4 खाने चलें। 4 या 8 पर एक और दाँव मिलता है, पर लगातार तीसरी बार आए तो बारी खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>फिर फेंकें।</translation>
    </message>
    <message>
        <source>A 3! Land on the blue token to kill it.</source>
        <translation>3 आया! नीली गोटी पर पहुँचकर उसे मारें।</translation>
    </message>
    <message>
        <source>The blue token goes back to its start. A kill earns another throw, and opens your gate to the inner ring.</source>
        <translation>नीली गोटी अपने शुरुआती खाने पर लौट गई। गोटी मारने पर एक और दाँव मिलता है, और भीतरी घेरे का आपका फाटक खुल जाता है।</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>बीच की ओर</translation>
    </message>
    <message>
        <source>Here is the end of a game. Two blue tokens stand together on the ring, so they cannot be killed. But your gate is open. Throw.</source>
        <translation>यह एक खेल का आखिरी हिस्सा है। घेरे पर दो नीली गोटियाँ साथ हैं, इसलिए वे मारी नहीं जा सकतीं। पर आपका फाटक खुला है। फेंकें।</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 8. Go through the gate and round the inner ring.</source>
        <translation>कोई कौड़ी चित नहीं है, और इसे 8 गिनते हैं। फाटक से गुज़रकर भीतरी घेरे का चक्कर लगाएँ।</translation>
    </message>
    <message>
        <source>The middle needs an exact throw. Throw again.</source>
        <translation>बीच में पहुँचने के लिए ठीक उतना ही दाँव चाहिए। फिर फेंकें।</translation>
    </message>
    <message>
        <source>A 1 is just right. Move your last token to the middle.</source>
        <translation>1 ही तो चाहिए था। अपनी आखिरी गोटी बीच में ले जाएँ।</translation>
    </message>
    <message>
        <source>You win! In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>आप जीत गए! असली खेल में दाँव किस्मत से आते हैं। क्या आप शुरुआती स्तर के कंप्यूटर से खेलने को तैयार हैं?</translation>
    </message>
    <message>
        <source>Animals and the sun</source>
        <translation>जानवर और सूरज</translation>
    </message>
    <message>
        <source>You are Gold. Your six animals race along the serpent to its head, and then back out. Your lion waits on the head.</source>
        <translation>आपकी गोटियाँ सुनहरी हैं। आपके छह जानवर साँप पर दौड़कर उसके सिर तक जाते हैं, और फिर लौटकर बाहर आते हैं। आपका शेर सिर पर इंतज़ार करता है।</translation>
    </message>
    <message>
        <source>Throw the five pyramids, and count the white tips that point up.</source>
        <translation>पाँचों पिरामिड फेंकें, और ऊपर की ओर आई सफ़ेद नोकें गिनें।</translation>
    </message>
    <message>
        <source>3 tips are up. Start your hippo on square 3.</source>
        <translation>3 नोकें ऊपर हैं। अपना हिप्पो खाना 3 पर अंदर लाएँ।</translation>
    </message>
    <message>
        <source>Each animal at home counts −1, so your score began at −6. Now it is −5.</source>
        <translation>घर में बचा हर जानवर −1 गिना जाता है, इसलिए आपके अंक −6 से शुरू हुए थे। अब वे −5 हैं।</translation>
    </message>
    <message>
        <source>The sun takes a step after every second round. It walks to the head and back, and when it leaves the serpent the game ends.</source>
        <translation>सूरज हर दूसरे दौर के बाद एक कदम चलता है। वह सिर तक जाकर लौटता है, और जैसे ही वह साँप से बाहर निकलता है, खेल खत्म हो जाता है।</translation>
    </message>
    <message>
        <source>The lion and the score</source>
        <translation>शेर और अंक</translation>
    </message>
    <message>
        <source>Here is a game much later. A blue hippo stands alone near your lion. Throw.</source>
        <translation>अब खेल काफ़ी आगे बढ़ चुका है। आपके शेर के पास एक नीला हिप्पो अकेला खड़ा है। फेंकें।</translation>
    </message>
    <message>
        <source>On a 0 your lion may move up to six squares, either way. Take the blue hippo for a point! A herd of two would be safe.</source>
        <translation>0 आने पर आपका शेर किसी भी ओर छह खाने तक चल सकता है। नीले हिप्पो को पकड़कर एक अंक पाएँ! दो का झुंड होता तो सुरक्षित रहता।</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head. Your lion has left it, so there is room for your hippo.</source>
        <translation>जानवर को ठीक सिर पर ही रुकना होता है। आपका शेर वहाँ से हट चुका है, इसलिए आपके हिप्पो के लिए जगह है।</translation>
    </message>
    <message>
        <source>A 2 is just right. Move your hippo to the head, where it turns round.</source>
        <translation>2 ही तो चाहिए था। अपना हिप्पो सिर पर ले जाएँ, जहाँ से वह वापस मुड़ेगा।</translation>
    </message>
    <message>
        <source>Your boar has been to the head and is nearly out. It needs an exact throw too.</source>
        <translation>आपका सूअर सिर तक हो आया है और बाहर निकलने ही वाला है। उसे भी ठीक उतना ही दाँव चाहिए।</translation>
    </message>
    <message>
        <source>Another 2! Bring your boar out for a point.</source>
        <translation>फिर 2! अपना सूअर बाहर निकालकर एक अंक पाएँ।</translation>
    </message>
    <message>
        <source>Each animal still at home at the end costs a point. A lion under the sun can be taken by an animal, for three points.</source>
        <translation>अंत में घर में बचे हर जानवर का एक अंक कटता है। सूरज के नीचे खड़े शेर को कोई जानवर पकड़ सकता है, और इसके तीन अंक मिलते हैं।</translation>
    </message>
    <message>
        <source>Most points wins. In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>सबसे ज़्यादा अंक वाला जीतता है। असली खेल में दाँव किस्मत से आते हैं। क्या आप शुरुआती स्तर के कंप्यूटर से खेलने को तैयार हैं?</translation>
    </message>
    <message>
        <source>Shells and coins</source>
        <translation>कौड़ियाँ और गोटियाँ</translation>
    </message>
    <message>
        <source>Vimanam is a race. You are Gold, and your three coins wait at home in the gold circle. Get them all to the gold tray first, and you win.</source>
        <translation>विमानम एक दौड़ है। आपकी तीन सुनहरी गोटियाँ अपने घर, यानी सुनहरे गोले में इंतज़ार कर रही हैं। उन सबको सबसे पहले सुनहरी थाली में पहुँचाएँ, तो जीत आपकी।</translation>
    </message>
    <message>
        <source>Six shells tell you how far to go. Throw them now.</source>
        <translation>छह कौड़ियाँ बताती हैं कि कितना चलना है। अब उन्हें फेंकें।</translation>
    </message>
    <message>
        <source>Count the shells that show their toothy mouth: 3 are up. But a coin needs a 1 or a 5 to come in, so you must pass.</source>
        <translation>जिन कौड़ियों का दाँतों वाला मुँह ऊपर है, वे चित हैं। उन्हें गिनें: 3 चित हैं। पर गोटी को अंदर आने के लिए 1 या 5 चाहिए, इसलिए आपको बारी छोड़नी होगी।</translation>
    </message>
    <message>
        <source>Blue came in with a 1, and then moved 2. Now try again.</source>
        <translation>नीली गोटी 1 से अंदर आई, और फिर 2 चली। अब फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>5 mouths are up! Bring a coin in, onto your first square.</source>
        <translation>5 कौड़ियाँ चित हैं! एक गोटी अंदर, अपने पहले खाने पर लाएँ।</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw. The table under the board reminds you. Throw again.</source>
        <translation>1, 5, 6 या 12 पर एक और दाँव मिलता है। बिसात के नीचे की तालिका यह याद दिलाती है। फिर फेंकें।</translation>
    </message>
    <message>
        <source>Move your coin 4 squares along the arrows.</source>
        <translation>अपनी गोटी तीरों की दिशा में 4 खाने चलें।</translation>
    </message>
    <message>
        <source>The gold line shows your route: over the bridge, once round the ring, and then inside it to your tray.</source>
        <translation>सुनहरी रेखा आपका रास्ता दिखाती है: पुल से होकर, घेरे का एक चक्कर, और फिर उसके भीतर आपकी थाली तक।</translation>
    </message>
    <message>
        <source>Blue goes round the ring the other way. So the two of you will meet head-on!</source>
        <translation>नीली गोटियाँ घेरे में उलटी दिशा से चलती हैं। इसलिए आप दोनों का आमना-सामना होगा!</translation>
    </message>
    <message>
        <source>Cuts and the gate</source>
        <translation>गोटी काटना और फाटक</translation>
    </message>
    <message>
        <source>Here is a game a little later. A coin that lands on the other player’s coin cuts it, and sends it home. Look out: Blue is coming!</source>
        <translation>अब खेल थोड़ा आगे बढ़ चुका है। जो गोटी दूसरे खिलाड़ी की गोटी पर पहुँचती है, वह उसे काटकर घर भेज देती है। सँभलकर: नीली आ रही है!</translation>
    </message>
    <message>
        <source>Blue throws.</source>
        <translation>नीली की बारी है।</translation>
    </message>
    <message>
        <source>Blue landed on your coin, but nothing happened. A square with a flower is safe, and nobody is cut there.</source>
        <translation>नीली गोटी आपकी गोटी पर पहुँची, पर कुछ नहीं हुआ। फूल वाला खाना सुरक्षित होता है, और वहाँ कोई नहीं कटता।</translation>
    </message>
    <message>
        <source>Your other coin waits near the gold bar with a lock. That is your gate, and it stays shut until you have cut a coin. Throw.</source>
        <translation>आपकी दूसरी गोटी ताले वाली सुनहरी पट्टी के पास रुकी है। वह आपका फाटक है, और जब तक आप कोई गोटी नहीं काटते, वह बंद रहता है। फेंकें।</translation>
    </message>
    <message>
        <source>A 4! That blue coin is not on a flower. Land on it to cut it.</source>
        <translation>4 आया! वह नीली गोटी फूल पर नहीं है। उस पर पहुँचकर उसे काटें।</translation>
    </message>
    <message>
        <source>The blue coin goes home, and your gate is open for good. A cut also earns another throw.</source>
        <translation>नीली गोटी घर लौट गई, और आपका फाटक हमेशा के लिए खुल गया। गोटी काटने पर एक और दाँव भी मिलता है।</translation>
    </message>
    <message>
        <source>Now your front coin can use this 3 to go through the gate.</source>
        <translation>अब आपकी सबसे आगे वाली गोटी इस 3 से फाटक से गुज़र सकती है।</translation>
    </message>
    <message>
        <source>Inside the ring, your coin is nearly at the end. Blue still needs a cut to open the blue gate.</source>
        <translation>घेरे के भीतर आपकी गोटी लगभग अंत तक पहुँच गई है। नीला फाटक खोलने के लिए नीली को अब भी एक गोटी काटनी है।</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>पार लगाना</translation>
    </message>
    <message>
        <source>Two of your coins are in the tray, and the last one is close. Throw.</source>
        <translation>आपकी दो गोटियाँ थाली में हैं, और आखिरी भी पास ही है। फेंकें।</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 12! Move your coin past the end and into the tray. This is called bearing off.</source>
        <translation>कोई कौड़ी चित नहीं है, और इसे 12 गिनते हैं! अपनी गोटी आखिरी खाने से आगे, थाली में ले जाएँ। इसे गोटी पार लगाना कहते हैं।</translation>
    </message>
    <message>
        <source>You win! In this quick game any big throw bears a coin off. In the classic game you need the exact number.</source>
        <translation>आप जीत गए! इस झटपट खेल में अंत से आगे ले जाने वाले किसी भी दाँव से गोटी पार लग जाती है। पारंपरिक खेल में ठीक उतनी ही संख्या चाहिए।</translation>
    </message>
    <message>
        <source>Good choices</source>
        <translation>अच्छे फ़ैसले</translation>
    </message>
    <message>
        <source>In a real game, you choose which coin to move. Here are three choices that come up often. Throw.</source>
        <translation>असली खेल में आप चुनते हैं कि कौन-सी गोटी चलनी है। ये तीन फ़ैसले अक्सर करने पड़ते हैं। फेंकें।</translation>
    </message>
    <message>
        <source>A 5! You can bring a coin in, or move your front coin. Which is better?</source>
        <translation>5 आया! आप एक गोटी अंदर ला सकते हैं, या अपनी सबसे आगे वाली गोटी चल सकते हैं। क्या बेहतर है?</translation>
    </message>
    <message>
        <source>Yes, bring coins in. Only a 1 or a 5 can do it, and more coins give you more chances to cut. Throw again.</source>
        <translation>हाँ, गोटियाँ अंदर लाएँ। यह सिर्फ़ 1 या 5 से हो सकता है, और ज़्यादा गोटियों से काटने के ज़्यादा मौके मिलते हैं। फिर फेंकें।</translation>
    </message>
    <message>
        <source>A 3. Your gate is still shut. Which coin should move?</source>
        <translation>3 आया। आपका फाटक अब भी बंद है। कौन-सी गोटी चलनी चाहिए?</translation>
    </message>
    <message>
        <source>Yes. Do not run to a shut gate. A coin that waits there has gone past the coins that it could have cut.</source>
        <translation>हाँ। बंद फाटक की ओर न दौड़ें। वहाँ रुकी गोटी उन गोटियों से आगे निकल चुकी होती है जिन्हें वह काट सकती थी।</translation>
    </message>
    <message>
        <source>Now a blue coin is close behind you. Throw.</source>
        <translation>अब एक नीली गोटी आपके पीछे, पास ही है। फेंकें।</translation>
    </message>
    <message>
        <source>A 2. Which move keeps you safer?</source>
        <translation>2 आया। किस चाल से आप ज़्यादा सुरक्षित रहेंगे?</translation>
    </message>
    <message>
        <source>Yes. Most throws are 2, 3 or 4. So keep off the squares that are 2 to 4 ahead of an opponent, unless they have a flower.</source>
        <translation>हाँ। ज़्यादातर दाँव 2, 3 या 4 होते हैं। इसलिए विरोधी से 2 से 4 आगे वाले खानों से बचें, जब तक कि उन पर फूल न हो।</translation>
    </message>
    <message>
        <source>Are you ready for a quick game against the beginner computer? A coach will speak up if you miss a much better move.</source>
        <translation>क्या आप शुरुआती स्तर के कंप्यूटर से एक झटपट खेल खेलने को तैयार हैं? कोई बहुत बेहतर चाल आपसे छूटी तो कोच बता देगा।</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>शुरुआत</translation>
    </message>
    <message>
        <source>All of Gold&apos;s coins are at home. What is the chance that Gold&apos;s next throw brings one onto the board?</source>
        <translation>सभी सुनहरी गोटियाँ घर में हैं। क्या संभावना है कि सुनहरी के अगले दाँव से एक गोटी बिसात पर आ जाए?</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in. Of the 64 patterns of the shells, 6 make a 1 and 6 make a 5. So the chance is 12 in 64, which is 3/16, or about 19%.</source>
        <translation>गोटी सिर्फ़ 1 या 5 से अंदर आती है। कौड़ियों के 64 पैटर्न में से 6 पैटर्न में 1 आता है और 6 पैटर्न में 5 आता है। इसलिए संभावना 64 में से 12 है, यानी 3/16, या लगभग 19%।</translation>
    </message>
    <message>
        <source>The chance of a cut</source>
        <translation>कटने की संभावना</translation>
    </message>
    <message>
        <source>Blue is about to throw. What is the chance that this throw cuts Gold&apos;s coin on step 13?</source>
        <translation>अब नीली का दाँव है। क्या संभावना है कि इस दाँव से कदम 13 वाली सुनहरी गोटी कट जाए?</translation>
    </message>
    <message>
        <source>Blue needs a 3. Of the 64 patterns of the shells, 20 have 3 mouths up. So the chance is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>नीली को 3 चाहिए। कौड़ियों के 64 पैटर्न में से 20 में 3 चित होते हैं। इसलिए संभावना 64 में से 20 है, यानी 5/16, या लगभग 31%।</translation>
    </message>
    <message>
        <source>Is nearer more dangerous?</source>
        <translation>क्या नज़दीक होने पर खतरा ज़्यादा है?</translation>
    </message>
    <message>
        <source>Which move is safer?</source>
        <translation>कौन-सी चाल ज़्यादा सुरक्षित है?</translation>
    </message>
    <message>
        <source>Gold has thrown a 2, and can move the coin on step 8 or the coin on step 12. Which move is safer from Blue&apos;s next throw?</source>
        <translation>सुनहरी का 2 आया है, और कदम 8 या कदम 12 वाली गोटी चली जा सकती है। नीली के अगले दाँव से बचने के लिए कौन-सी चाल ज़्यादा सुरक्षित है?</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Then only a 6 cuts, and that comes 1 time in 64. After moving from 12 to 14, a 2 cuts, and that comes 15 times in 64.</source>
        <translation>8 से 10 पर चलें। तब गोटी सिर्फ़ 6 से कटेगी, जो 64 में से 1 बार आता है। 12 से 14 पर चलने के बाद गोटी 2 से कटेगी, जो 64 में से 15 बार आता है।</translation>
    </message>
    <message>
        <source>The tempting safe square</source>
        <translation>सुरक्षित खाने का लालच</translation>
    </message>
    <message>
        <source>Gold has thrown a 3. The coin on step 9 can land on a safe square. Is that the safest move against Blue&apos;s next throw?</source>
        <translation>सुनहरी का 3 आया है। कदम 9 वाली गोटी सुरक्षित खाने पर पहुँच सकती है। क्या नीली के अगले दाँव से बचने के लिए यही सबसे सुरक्षित चाल है?</translation>
    </message>
    <message>
        <source>No. Moving from 9 to 12 leaves the other coin in the open, where a 2 cuts it 15 times in 64. Moving from 13 to 16 jumps past Blue&apos;s coin, which cannot turn back, so the chance of a cut on the next throw is 0.</source>
        <translation>नहीं। 9 से 12 पर चलने से दूसरी गोटी खुले में रह जाती है, जहाँ वह 2 से, यानी 64 में से 15 बार कटती है। 13 से 16 पर चलने से गोटी नीली गोटी को लाँघ जाती है, जो पीछे नहीं मुड़ सकती। इसलिए अगले दाँव में कटने की संभावना 0 है।</translation>
    </message>
    <message>
        <source>Two hunters</source>
        <translation>दो शिकारी</translation>
    </message>
    <message>
        <source>One coin needs a 2 and the other needs a 4. Each of those comes 15 times in 64, and a throw cannot be both, so we add them. The chance is 30 in 64, which is 15/32, or about 47%.</source>
        <translation>एक गोटी को 2 चाहिए और दूसरी को 4. इनमें से हर एक 64 में से 15 बार आता है, और एक दाँव में दोनों नहीं आ सकते, इसलिए हम इन्हें जोड़ते हैं। संभावना 64 में से 30 है, यानी 15/32, या लगभग 47%।</translation>
    </message>
    <message>
        <source>Do not forget the extra throw</source>
        <translation>अतिरिक्त दाँव न भूलें</translation>
    </message>
    <message>
        <source>Blue can cut Gold&apos;s last coin with a 2. Is there another way to cut it in this turn? What is the chance for the whole turn?</source>
        <translation>नीली का 2 आए तो आखिरी सुनहरी गोटी कट सकती है। क्या इसी बारी में उसे काटने का कोई और तरीका है? पूरी बारी में इसकी क्या संभावना है?</translation>
    </message>
    <message>
        <source>Yes: a 1 earns another throw, so a 1 and then a 1 cuts it too. The next throw alone cuts 15 times in 64, or about 23%. With the extra throw the chance grows to 249/1024, or about 24%.</source>
        <translation>हाँ: 1 पर एक और दाँव मिलता है, इसलिए 1 और फिर 1 से भी वह कटती है। अकेले अगले दाँव से वह 64 में से 15 बार, यानी लगभग 23% बार कटती है। अतिरिक्त दाँव के साथ संभावना बढ़कर 249/1024, यानी लगभग 24% हो जाती है।</translation>
    </message>
    <message>
        <source>Why can this coin not move?</source>
        <translation>यह गोटी क्यों नहीं चल सकती?</translation>
    </message>
    <message>
        <source>Gold has thrown a 3, and nothing stands in front of the coin on step 28. Why must Gold pass?</source>
        <translation>सुनहरी का 3 आया है, और कदम 28 वाली गोटी के आगे कोई नहीं है। फिर भी सुनहरी को बारी क्यों छोड़नी होगी?</translation>
    </message>
    <message>
        <source>Gold has not cut a coin yet, so Gold&apos;s gate is shut, and no coin may land on step 30 or beyond. The coins at home cannot move either, because they need a 1 or a 5.</source>
        <translation>सुनहरी ने अभी कोई गोटी नहीं काटी है, इसलिए उसका फाटक बंद है, और कोई गोटी कदम 30 या उससे आगे नहीं जा सकती। घर की गोटियाँ भी नहीं चल सकतीं, क्योंकि उन्हें 1 या 5 चाहिए।</translation>
    </message>
    <message>
        <source>A truce</source>
        <translation>सुलह</translation>
    </message>
    <message>
        <source>Nobody has cut a coin, so both gates are shut. Gold has thrown a 2. What happens if Gold moves the coin on step 16?</source>
        <translation>किसी ने कोई गोटी नहीं काटी है, इसलिए दोनों फाटक बंद हैं। सुनहरी का 2 आया है। कदम 16 वाली सुनहरी गोटी चलने पर क्या होगा?</translation>
    </message>
    <message>
        <source>It goes from 16 to 18, and now the two sides have passed each other. Nobody could ever cut, so the game could never end. There is a truce, and both gates open.</source>
        <translation>वह 16 से 18 पर जाती है, और अब दोनों पक्ष एक-दूसरे से आगे निकल चुके हैं। अब कोई कभी गोटी नहीं काट पाता, और खेल कभी खत्म न होता। इसलिए सुलह हो जाती है, और दोनों फाटक खुल जाते हैं।</translation>
    </message>
    <message>
        <source>So near the end</source>
        <translation>मंज़िल के इतने पास</translation>
    </message>
    <message>
        <source>Gold&apos;s last coin is on step 59, and Gold has thrown a 4. Why has Gold not won? What is the chance of winning with a single throw from here?</source>
        <translation>आखिरी सुनहरी गोटी कदम 59 पर है, और सुनहरी का 4 आया है। सुनहरी की जीत क्यों नहीं हुई? यहाँ से एक ही दाँव में जीतने की क्या संभावना है?</translation>
    </message>
    <message>
        <source>A coin needs an exact throw to leave the board, and a 4 is too big. This coin needs a 3. The chance of that is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>बिसात से निकलने के लिए गोटी को ठीक उतना ही दाँव चाहिए, और 4 ज़्यादा बड़ा है। इस गोटी को 3 चाहिए। इसकी संभावना 64 में से 20 है, यानी 5/16, या लगभग 31%।</translation>
    </message>
    <message>
        <source>Safety in pairs</source>
        <translation>जोड़े में सुरक्षा</translation>
    </message>
    <message>
        <source>This is Amdavad, with four shells. Gold has a pair on step 5 and a single token on step 6. Which can Blue&apos;s next throw kill?</source>
        <translation>यह चार कौड़ियों वाला अमदावाद है। कदम 5 पर सुनहरी गोटियों का जोड़ा है और कदम 6 पर एक अकेली सुनहरी गोटी। नीली के अगले दाँव से कौन मर सकता है?</translation>
    </message>
    <message>
        <source>Only the single token. A pair cannot be killed, so its risk is 0. The token on step 6 is killed by a 3, which comes 4 times in 16. That is 1/4, or 25%.</source>
        <translation>सिर्फ़ अकेली गोटी। जोड़ा मारा नहीं जा सकता, इसलिए उसका जोखिम 0 है। कदम 6 वाली गोटी 3 से मरती है, जो 16 में से 4 बार आता है। यानी 1/4, या 25%।</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>कौन-सा दाँव सबसे ज़्यादा आता है?</translation>
    </message>
    <message>
        <source>Play, guess, throw real shells, and find out why by counting.</source>
        <translation>खेलें, अनुमान लगाएँ, असली कौड़ियाँ फेंकें, और गिनकर कारण पता करें।</translation>
    </message>
    <message>
        <source>Each pair needs a tally sheet, a pencil and six cowrie shells. Six dice will do: count a 1, 3 or 5 as a mouth up.</source>
        <translation>हर जोड़ी को एक गिनती शीट, एक पेंसिल और छह कौड़ियाँ चाहिए। छह पासे भी चलेंगे: 1, 3 या 5 को चित गिनें।</translation>
    </message>
    <message>
        <source>Where the game is from</source>
        <translation>खेल कहाँ का है</translation>
    </message>
    <message>
        <source>Read the slides together. Ask who plays a board game at home, and what they throw.</source>
        <translation>स्लाइडें मिलकर पढ़ें। पूछें कि घर पर बिसात के खेल कौन खेलता है, और वे क्या फेंकते हैं।</translation>
    </message>
    <message>
        <source>Vimanam is a race game from South India. Two sides race their coins by throwing six cowrie shells.</source>
        <translation>विमानम दक्षिण भारत का दौड़ वाला खेल है। दो पक्ष छह कौड़ियाँ फेंककर अपनी गोटियाँ दौड़ाते हैं।</translation>
    </message>
    <message>
        <source>Some boards are made of cloth. A king of Mysore loved board games, and games are painted on the walls of a palace there.</source>
        <translation>कुछ बिसातें कपड़े की होती हैं। मैसूर के एक राजा को बिसात के खेल बहुत पसंद थे, और वहाँ एक महल की दीवारों पर खेलों के चित्र बने हैं।</translation>
    </message>
    <message>
        <source>Some families throw shells, and some throw stick dice. What do you throw when you play at home?</source>
        <translation>कुछ परिवार कौड़ियाँ फेंकते हैं, और कुछ लंबे पासे। घर पर खेलते समय आप क्या फेंकते हैं?</translation>
    </message>
    <message>
        <source>The four rules</source>
        <translation>चार नियम</translation>
    </message>
    <message>
        <source>Read each rule aloud, and point at its picture.</source>
        <translation>हर नियम बोलकर पढ़ें, और उसके चित्र की ओर इशारा करें।</translation>
    </message>
    <message>
        <source>Rule 1. Count the shells that land mouth up, and move one coin that far. None up counts 12.</source>
        <translation>नियम 1: चित (मुँह ऊपर) गिरी कौड़ियाँ गिनें, और एक गोटी उतने खाने चलें। कोई चित न हो तो 12 गिनें।</translation>
    </message>
    <message>
        <source>Rule 2. A 1 or a 5 brings a coin in. A 1, 5, 6 or 12 earns another throw.</source>
        <translation>नियम 2: गोटी 1 या 5 से अंदर आती है। 1, 5, 6 या 12 पर एक और दाँव मिलता है।</translation>
    </message>
    <message>
        <source>Rule 3. Land on the other team’s coin to cut it and send it home. The flowers are safe.</source>
        <translation>नियम 3: दूसरी टीम की गोटी पर पहुँचकर उसे काटें और घर भेजें। फूल वाले खाने सुरक्षित हैं।</translation>
    </message>
    <message>
        <source>Rule 4. Your gate opens with your first cut. The first team with all three coins off wins.</source>
        <translation>नियम 4: पहली गोटी काटते ही आपका फाटक खुल जाता है। जो टीम तीनों गोटियाँ पहले पार लगाए, वह जीतती है।</translation>
    </message>
    <message>
        <source>Two teams play</source>
        <translation>दो टीमें खेलें</translation>
    </message>
    <message>
        <source>The screen says whose throw it is. Forward throws, back marks another move, and forward plays it. To stop early, press back before a throw. The game is kept.</source>
        <translation>स्क्रीन बताती है कि दाँव किसका है। “आगे” से दाँव फेंका जाता है, “पीछे” से दूसरी चाल पर निशान लगता है, और “आगे” से वह चली जाती है। बीच में रोकने के लिए दाँव से पहले “पीछे” दबाएँ। खेल सहेजा रहेगा।</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in, and those come about once in five throws.</source>
        <translation>गोटी सिर्फ़ 1 या 5 से अंदर आती है, और ये लगभग पाँच दाँवों में एक बार आते हैं।</translation>
    </message>
    <message>
        <source>Was it hard to bring a coin in? Which throws did we see most?</source>
        <translation>क्या गोटी अंदर लाना मुश्किल था? कौन-से दाँव सबसे ज़्यादा आए?</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>अनुमान लगाएँ</translation>
    </message>
    <message>
        <source>Take a show of hands for each throw, and type the counts.</source>
        <translation>हर दाँव के लिए हाथ उठवाएँ, और गिनती लिखें।</translation>
    </message>
    <message>
        <source>Pairs throw</source>
        <translation>जोड़ियों में कौड़ियाँ फेंकें</translation>
    </message>
    <message>
        <source>Hand out the numbered sheets, and start the clock. Go on to the table, and type each pair’s counts in its own row as it finishes.</source>
        <translation>नंबर वाली शीटें बाँटें, और घड़ी चालू करें। तालिका पर जाएँ, और जिस जोड़ी का काम पूरा हो, उसकी गिनती उसी की पंक्ति में लिखें।</translation>
    </message>
    <message>
        <source>Throw and tally! When you finish, tell us your sheet’s number and your counts.</source>
        <translation>फेंकें और गिनें! पूरा होने पर अपनी शीट का नंबर और अपनी गिनती बताएँ।</translation>
    </message>
    <message>
        <source>Pool the results</source>
        <translation>सबके नतीजे जोड़ें</translation>
    </message>
    <message>
        <source>Ask whether the class guessed right, and why one pair’s counts differ from the chart.</source>
        <translation>पूछें कि क्या कक्षा का अनुमान सही था, और किसी एक जोड़ी की गिनती चार्ट से अलग क्यों है।</translation>
    </message>
    <message>
        <source>With fair shells, 3 mouths up is the commonest. A few throws vary a lot, and many throws settle down.</source>
        <translation>निष्पक्ष कौड़ियों से 3 चित सबसे ज़्यादा आता है। थोड़े दाँवों के नतीजे बहुत बदलते हैं, और बहुत सारे दाँवों में वे ठहर जाते हैं।</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>तरीके गिनें</translation>
    </message>
    <message>
        <source>Ask in how many ways no shell can be up, then one, then two. Pairs fill in the table of the ways. Forward reveals each column.</source>
        <translation>पूछें कि कितने तरीकों से कोई कौड़ी चित नहीं होगी, फिर एक, फिर दो। जोड़ियाँ तरीकों की तालिका भरें। “आगे” दबाने से एक-एक कॉलम दिखता है।</translation>
    </message>
    <message>
        <source>1, 6, 15, 20, 15, 6 and 1, which make 64. Three is commonest because it has the most ways.</source>
        <translation>1, 6, 15, 20, 15, 6 और 1, जिनका जोड़ 64 है। तीन सबसे ज़्यादा आता है, क्योंकि उसके तरीके सबसे ज़्यादा हैं।</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>क्या हमारी कौड़ियाँ निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>Take a vote, and then reveal the answer.</source>
        <translation>वोट कराएँ, और फिर उत्तर दिखाएँ।</translation>
    </message>
    <message>
        <source>If 50% lies inside the range, our throws give no reason to doubt the shells. That does not prove that they are fair.</source>
        <translation>अगर 50% दायरे के भीतर है, तो हमारे दाँवों से कौड़ियों पर शक करने का कोई कारण नहीं मिलता। इससे यह साबित नहीं होता कि वे निष्पक्ष हैं।</translation>
    </message>
    <message>
        <source>Pairs count how far away Blue would be after each move, and look up the ways of that throw.</source>
        <translation>जोड़ियाँ गिनें कि हर चाल के बाद नीली गोटी कितनी दूर होगी, और देखें कि उस दाँव के कितने तरीके हैं।</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Its risk is 1 in 64, and the other move’s is 15 in 64.</source>
        <translation>8 से 10 पर चलें। इसका जोखिम 64 में से 1 है, और दूसरी चाल का 64 में से 15.</translation>
    </message>
    <message>
        <source>Why is 3 the commonest throw? Tell your partner in one sentence.</source>
        <translation>3 का दाँव सबसे ज़्यादा क्यों आता है? अपने साथी को एक वाक्य में बताएँ।</translation>
    </message>
    <message>
        <source>More patterns of the shells make a 3 than any other throw.</source>
        <translation>किसी भी दूसरे दाँव के मुकाबले 3 का दाँव कौड़ियों के ज़्यादा पैटर्न से बनता है।</translation>
    </message>
    <message>
        <source>How big is the risk?</source>
        <translation>जोखिम कितना बड़ा है?</translation>
    </message>
    <message>
        <source>Use the ways of each throw to find the safer move.</source>
        <translation>हर दाँव के तरीकों की मदद से ज़्यादा सुरक्षित चाल खोजें।</translation>
    </message>
    <message>
        <source>Each pair needs the worksheets and a pencil. Teach the first lesson before this one.</source>
        <translation>हर जोड़ी को वर्कशीट और एक पेंसिल चाहिए। इससे पहले पहला पाठ पढ़ाएँ।</translation>
    </message>
    <message>
        <source>Remember the game</source>
        <translation>खेल याद करें</translation>
    </message>
    <message>
        <source>Ask for each rule before you read it.</source>
        <translation>हर नियम पढ़ने से पहले बच्चों से पूछें।</translation>
    </message>
    <message>
        <source>Remember the ways</source>
        <translation>तरीके याद करें</translation>
    </message>
    <message>
        <source>Ask for each column before you reveal it.</source>
        <translation>हर कॉलम दिखाने से पहले बच्चों से पूछें।</translation>
    </message>
    <message>
        <source>From ways to a chance</source>
        <translation>तरीकों से संभावना तक</translation>
    </message>
    <message>
        <source>Pairs count the squares between the coins, and look up the ways of that throw.</source>
        <translation>जोड़ियाँ गोटियों के बीच के खाने गिनें, और देखें कि उस दाँव के कितने तरीके हैं।</translation>
    </message>
    <message>
        <source>Bringing a coin in: 12 in 64. The cut: 20 in 64.</source>
        <translation>गोटी अंदर लाना: 64 में से 12. गोटी काटना: 64 में से 20.</translation>
    </message>
    <message>
        <source>The risk to a coin is the chance that it is cut. Count the squares, and then count the ways.</source>
        <translation>गोटी का जोखिम यानी उसके कटने की संभावना। पहले खाने गिनें, फिर तरीके गिनें।</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>पास या दूर?</translation>
    </message>
    <message>
        <source>Take a vote before anyone counts.</source>
        <translation>किसी के गिनने से पहले वोट कराएँ।</translation>
    </message>
    <message>
        <source>The further coin: 20 in 64, against 6 in 64.</source>
        <translation>दूर वाली गोटी: 64 में से 20, जबकि दूसरी का 64 में से 6.</translation>
    </message>
    <message>
        <source>Adding the ways</source>
        <translation>तरीके जोड़ना</translation>
    </message>
    <message>
        <source>Ask whether one throw can be both a 2 and a 4.</source>
        <translation>पूछें कि क्या एक ही दाँव 2 और 4 दोनों हो सकता है।</translation>
    </message>
    <message>
        <source>It cannot, so we add: 15 and 15 make 30 in 64.</source>
        <translation>नहीं हो सकता, इसलिए हम जोड़ते हैं: 15 और 15 मिलकर 64 में से 30.</translation>
    </message>
    <message>
        <source>Choose the safer move</source>
        <translation>ज़्यादा सुरक्षित चाल चुनें</translation>
    </message>
    <message>
        <source>Pairs work out the risk after each move, and then vote.</source>
        <translation>जोड़ियाँ हर चाल के बाद का जोखिम निकालें, और फिर वोट दें।</translation>
    </message>
    <message>
        <source>First, 8 to 10, with a risk of 1 in 64. Then 13 to 16, with no risk at all.</source>
        <translation>पहले 8 से 10, जिसका जोखिम 64 में से 1 है। फिर 13 से 16, जिसमें कोई जोखिम नहीं है।</translation>
    </message>
    <message>
        <source>Play with the risk in view</source>
        <translation>जोखिम देखते हुए खेलें</translation>
    </message>
    <message>
        <source>Before each choice, the team says which move is safer, and why. To stop early, press back before a throw.</source>
        <translation>हर चाल चुनने से पहले टीम बताए कि कौन-सी चाल ज़्यादा सुरक्षित है, और क्यों। बीच में रोकने के लिए दाँव से पहले “पीछे” दबाएँ।</translation>
    </message>
    <message>
        <source>What did we learn?</source>
        <translation>हमने क्या सीखा?</translation>
    </message>
    <message>
        <source>Let pairs talk before you show the answer.</source>
        <translation>उत्तर दिखाने से पहले जोड़ियों को आपस में बात करने दें।</translation>
    </message>
    <message>
        <source>Yes. A small risk is not zero, so one unlucky throw does not make a good choice bad.</source>
        <translation>हाँ। छोटा जोखिम शून्य नहीं होता, इसलिए एक बदकिस्मत दाँव से अच्छा फ़ैसला बुरा नहीं हो जाता।</translation>
    </message>
    <message>
        <source>You choose the safer move, and your coin is still cut. Was it a good choice?</source>
        <translation>आपने ज़्यादा सुरक्षित चाल चुनी, फिर भी आपकी गोटी कट गई। क्या वह फ़ैसला अच्छा था?</translation>
    </message>
    <message>
        <source>A coin is on step 7. It moves 5, then 6, then 3. Which step is it on now?</source>
        <translation>एक गोटी कदम 7 पर है। वह 5, फिर 6, फिर 3 चलती है। अब वह किस कदम पर है?</translation>
    </message>
    <message>
        <source>21, because 7 + 5 + 6 + 3 = 21.</source>
        <translation>21, क्योंकि 7 + 5 + 6 + 3 = 21.</translation>
    </message>
    <message>
        <source>Three shells can each land mouth up or mouth down. How many different patterns can they make?</source>
        <translation>तीन कौड़ियों में से हर एक चित या पट गिर सकती है। इनसे कितने अलग-अलग पैटर्न बन सकते हैं?</translation>
    </message>
    <message>
        <source>8, because 2 × 2 × 2 = 8.</source>
        <translation>8, क्योंकि 2 × 2 × 2 = 8.</translation>
    </message>
    <message>
        <source>Six shells make 64 patterns. How many patterns do seven shells make?</source>
        <translation>छह कौड़ियों से 64 पैटर्न बनते हैं। सात कौड़ियों से कितने पैटर्न बनेंगे?</translation>
    </message>
    <message>
        <source>128, because 64 × 2 = 128. The new shell can land two ways with each old pattern.</source>
        <translation>128, क्योंकि 64 × 2 = 128. हर पुराने पैटर्न के साथ नई कौड़ी दो तरह से गिर सकती है।</translation>
    </message>
    <message>
        <source>What comes next: 1, 3, 6, 10, 15?</source>
        <translation>आगे क्या आएगा: 1, 3, 6, 10, 15?</translation>
    </message>
    <message>
        <source>21, because the jumps grow by one and 15 + 6 = 21.</source>
        <translation>21, क्योंकि अंतर हर बार एक बढ़ता है और 15 + 6 = 21.</translation>
    </message>
    <message>
        <source>Five players each shake hands once with every other player. How many handshakes is that?</source>
        <translation>पाँच खिलाड़ियों में से हर एक, बाकी हर खिलाड़ी से एक बार हाथ मिलाता है। कुल कितनी बार हाथ मिलाए गए?</translation>
    </message>
    <message>
        <source>10, because 4 + 3 + 2 + 1 = 10.</source>
        <translation>10, क्योंकि 4 + 3 + 2 + 1 = 10.</translation>
    </message>
    <message>
        <source>Two bowls hold 30 shells between them. One holds 6 more than the other. How many are in the fuller bowl?</source>
        <translation>दो कटोरों में कुल 30 कौड़ियाँ हैं। एक में दूसरे से 6 ज़्यादा हैं। ज़्यादा वाले कटोरे में कितनी हैं?</translation>
    </message>
    <message>
        <source>18, because 18 + 12 = 30 and 18 − 12 = 6.</source>
        <translation>18, क्योंकि 18 + 12 = 30 और 18 − 12 = 6.</translation>
    </message>
    <message>
        <source>I think of a number, double it and add 7. I get 31. What was my number?</source>
        <translation>मैंने एक संख्या सोची, उसे दुगुना किया और 7 जोड़ा। उत्तर 31 आया। मेरी संख्या क्या थी?</translation>
    </message>
    <message>
        <source>12, because 12 × 2 + 7 = 31.</source>
        <translation>12, क्योंकि 12 × 2 + 7 = 31.</translation>
    </message>
    <message>
        <source>A bag holds 5 gold coins and 5 blue coins. With your eyes shut, how many must you take to be sure of two of one colour?</source>
        <translation>एक थैले में 5 सुनहरी और 5 नीली गोटियाँ हैं। आँखें बंद करके कितनी गोटियाँ निकालनी होंगी कि एक रंग की दो ज़रूर मिलें?</translation>
    </message>
    <message>
        <source>3. The first two may differ, but the third must match one of them.</source>
        <translation>3. पहली दो अलग रंग की हो सकती हैं, पर तीसरी उनमें से किसी एक से ज़रूर मिलेगी।</translation>
    </message>
    <message>
        <source>In a race you overtake the runner in second place. Which place are you in now?</source>
        <translation>दौड़ में आप दूसरे स्थान वाले धावक से आगे निकल जाते हैं। अब आप किस स्थान पर हैं?</translation>
    </message>
    <message>
        <source>Second. The leader is still ahead of you.</source>
        <translation>दूसरे। पहले स्थान वाला अब भी आपसे आगे है।</translation>
    </message>
    <message>
        <source>A square board has 5 rows of 5 squares. How many squares touch its outer edge?</source>
        <translation>एक वर्गाकार बिसात में 5 पंक्तियाँ हैं और हर पंक्ति में 5 खाने। कितने खाने उसके बाहरी किनारे को छूते हैं?</translation>
    </message>
    <message>
        <source>16, because the middle has 3 × 3 = 9 squares and 25 − 9 = 16.</source>
        <translation>16, क्योंकि बीच में 3 × 3 = 9 खाने हैं और 25 − 9 = 16.</translation>
    </message>
    <message>
        <source>A fair shell has landed mouth up five times running. What is the chance of mouth up next time?</source>
        <translation>एक निष्पक्ष कौड़ी लगातार पाँच बार चित गिरी है। अगली बार चित गिरने की क्या संभावना है?</translation>
    </message>
    <message>
        <source>One half. A shell has no memory.</source>
        <translation>आधी। कौड़ी को कुछ याद नहीं रहता।</translation>
    </message>
    <message>
        <source>Four shells lie in a row. In how many patterns are exactly two of them mouth up?</source>
        <translation>चार कौड़ियाँ एक कतार में हैं। कितने पैटर्न में उनमें से ठीक दो चित होंगी?</translation>
    </message>
    <message>
        <source>6. With U for up and D for down: UUDD, UDUD, UDDU, DUUD, DUDU and DDUU.</source>
        <translation>6. चित के लिए च और पट के लिए प लिखें तो: चचपप, चपचप, चपपच, पचचप, पचपच और पपचच।</translation>
    </message>
    <message>
        <source>A row of a number triangle is 1, 4, 6, 4, 1. The next row starts and ends with 1, and each other number adds the two above it. What is that row?</source>
        <translation>संख्याओं के एक त्रिभुज की एक पंक्ति 1, 4, 6, 4, 1 है। अगली पंक्ति के शुरू और अंत में 1 है, और बाकी हर संख्या अपने ऊपर की दो संख्याओं का जोड़ है। वह पंक्ति क्या है?</translation>
    </message>
    <message>
        <source>1, 5, 10, 10, 5, 1.</source>
        <translation>1, 5, 10, 10, 5, 1.</translation>
    </message>
    <message>
        <source>Add up all the whole numbers from 1 to 10. Can you find a quick way?</source>
        <translation>1 से 10 तक की सभी पूर्ण संख्याएँ जोड़ें। क्या आप कोई झटपट तरीका खोज सकते हैं?</translation>
    </message>
    <message>
        <source>55. Pair 1 with 10, 2 with 9 and so on: 5 × 11 = 55.</source>
        <translation>55. 1 को 10 के साथ, 2 को 9 के साथ, और इसी तरह आगे जोड़ें: 5 × 11 = 55.</translation>
    </message>
    <message>
        <source>Stand up and balance on one foot while the class counts to ten. If you stay seated, balance a rubber on the back of your hand.</source>
        <translation>जब तक कक्षा दस तक गिने, एक पैर पर खड़े रहें। बैठे रहना हो तो हथेली के पीछे एक रबर टिकाए रखें।</translation>
    </message>
    <message>
        <source>Done if the foot stays up, or the rubber stays on, until ten.</source>
        <translation>दस तक पैर ऊपर रहे या रबर टिका रहे, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Your whole team claps five times, exactly together, with nobody counting aloud.</source>
        <translation>आपकी पूरी टीम ठीक एक साथ पाँच बार ताली बजाए, और कोई बोलकर न गिने।</translation>
    </message>
    <message>
        <source>Done if the class hears five claps and no strays.</source>
        <translation>कक्षा को पाँच तालियाँ सुनाई दें और कोई ताली आगे-पीछे न हो, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Pat your head with one hand and draw circles in the air with the other, while the class counts to ten.</source>
        <translation>जब तक कक्षा दस तक गिने, एक हाथ से अपना सिर थपथपाएँ और दूसरे से हवा में गोले बनाएँ।</translation>
    </message>
    <message>
        <source>Done if both hands keep going until ten.</source>
        <translation>दस तक दोनों हाथ चलते रहें, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Without speaking, act out an animal from where you are until your team names it.</source>
        <translation>बिना बोले, अपनी जगह से ही किसी जानवर की नकल करें, जब तक आपकी टीम उसका नाम न बता दे।</translation>
    </message>
    <message>
        <source>Done if the team names the animal in time.</source>
        <translation>टीम समय रहते जानवर का नाम बता दे, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Draw a square in the air with one hand and a circle with the other, at the same time.</source>
        <translation>हवा में एक साथ, एक हाथ से वर्ग और दूसरे से वृत्त बनाएँ।</translation>
    </message>
    <message>
        <source>Done if the teacher can tell which is which.</source>
        <translation>शिक्षक पहचान लें कि कौन-सा क्या है, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Three of your team put up fingers at the same moment, without talking. Try to show exactly ten fingers in all. You have three tries.</source>
        <translation>आपकी टीम के तीन बच्चे बिना बात किए एक साथ उँगलियाँ उठाएँ। कोशिश करें कि कुल ठीक दस उँगलियाँ हों। आपके पास तीन मौके हैं।</translation>
    </message>
    <message>
        <source>Done if one try shows ten fingers, with some from each player.</source>
        <translation>किसी एक मौके में दस उँगलियाँ हों और हर खिलाड़ी ने कुछ उठाई हों, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Write your first name on paper with the hand that you do not usually write with.</source>
        <translation>जिस हाथ से आप आम तौर पर नहीं लिखते, उससे कागज़ पर अपना नाम लिखें।</translation>
    </message>
    <message>
        <source>Done if another team can read it.</source>
        <translation>दूसरी टीम उसे पढ़ ले, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Make a wave: each player in your team lifts both hands in turn, from one end to the other and back.</source>
        <translation>लहर बनाएँ: आपकी टीम का हर खिलाड़ी बारी-बारी दोनों हाथ उठाए, एक सिरे से दूसरे तक और फिर वापस।</translation>
    </message>
    <message>
        <source>Done if the wave goes there and back without a break.</source>
        <translation>लहर बिना टूटे जाकर लौट आए, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Your whole team keeps as still and silent as statues while the class counts to fifteen.</source>
        <translation>जब तक कक्षा पंद्रह तक गिने, आपकी पूरी टीम मूर्ति की तरह बिना हिले चुप रहे।</translation>
    </message>
    <message>
        <source>Done if nobody moves or laughs. Blinking is allowed.</source>
        <translation>कोई न हिले और न हँसे, तो काम पूरा। पलकें झपका सकते हैं।</translation>
    </message>
    <message>
        <source>Tap a rhythm of six beats on your desk. Your whole team must then tap it back.</source>
        <translation>अपनी मेज़ पर छह थापों की एक ताल बजाएँ। फिर आपकी पूरी टीम वही ताल बजाए।</translation>
    </message>
    <message>
        <source>Done if the team copies the rhythm.</source>
        <translation>टीम वही ताल दोहरा दे, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Lay three pencils on your desk to make a triangle. Add two more to make two triangles.</source>
        <translation>अपनी मेज़ पर तीन पेंसिलों से एक त्रिभुज बनाएँ। दो और पेंसिलें जोड़कर दो त्रिभुज बनाएँ।</translation>
    </message>
    <message>
        <source>Done if the two triangles share one pencil as a side.</source>
        <translation>एक पेंसिल दोनों त्रिभुजों की साझा भुजा हो, तो काम पूरा।</translation>
    </message>
    <message>
        <source>Fold a scrap of paper so that its creases make eight equal parts.</source>
        <translation>कागज़ के एक टुकड़े को ऐसे मोड़ें कि मोड़ के निशानों से आठ बराबर हिस्से बनें।</translation>
    </message>
    <message>
        <source>Done if the parts are equal. Folding it in half three times will do it.</source>
        <translation>हिस्से बराबर हों, तो काम पूरा। तीन बार आधा मोड़ने से यह हो जाएगा।</translation>
    </message>
    <message>
        <source>Sit with your eyes shut and draw a five-pointed star without lifting your pencil.</source>
        <translation>आँखें बंद करके बैठें और बिना पेंसिल उठाए पाँच नोकों वाला तारा बनाएँ।</translation>
    </message>
    <message>
        <source>Done if the star has five points.</source>
        <translation>तारे की पाँच नोकें हों, तो काम पूरा।</translation>
    </message>
    <message>
        <source>What is 7 times 8?</source>
        <translation>7 गुणा 8 कितना होता है?</translation>
    </message>
    <message>
        <source>56, because 7 × 8 = 56.</source>
        <translation>56, क्योंकि 7 × 8 = 56.</translation>
    </message>
    <message>
        <source>What is one quarter of 64?</source>
        <translation>64 का एक-चौथाई कितना है?</translation>
    </message>
    <message>
        <source>16, because 64 ÷ 4 = 16.</source>
        <translation>16, क्योंकि 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is 15% of 200?</source>
        <translation>200 का 15% कितना है?</translation>
    </message>
    <message>
        <source>30, because 200 ÷ 100 × 15 = 30.</source>
        <translation>30, क्योंकि 200 ÷ 100 × 15 = 30.</translation>
    </message>
    <message>
        <source>Write 20/64 in its lowest terms.</source>
        <translation>20/64 को सरलतम रूप में लिखें।</translation>
    </message>
    <message>
        <source>5/16, because 20 ÷ 4 = 5 and 64 ÷ 4 = 16.</source>
        <translation>5/16, क्योंकि 20 ÷ 4 = 5 और 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is the chance of rolling an even number with one ordinary die?</source>
        <translation>एक साधारण पासा फेंकने पर सम संख्या आने की क्या संभावना है?</translation>
    </message>
    <message>
        <source>One half. Three of the six faces are even.</source>
        <translation>आधी। छह में से तीन फलकों पर सम संख्या होती है।</translation>
    </message>
    <message>
        <source>The chance that a coin is cut is 1 in 4. What is the chance that it is not cut?</source>
        <translation>किसी गोटी के कटने की संभावना 4 में से 1 है। उसके न कटने की क्या संभावना है?</translation>
    </message>
    <message>
        <source>3 in 4.</source>
        <translation>4 में से 3.</translation>
    </message>
    <message>
        <source>Twenty pairs of children each throw the shells 30 times. How many throws is that?</source>
        <translation>बच्चों की बीस जोड़ियों में से हर जोड़ी 30 बार कौड़ियाँ फेंकती है। कुल कितने दाँव हुए?</translation>
    </message>
    <message>
        <source>600, because 20 × 30 = 600.</source>
        <translation>600, क्योंकि 20 × 30 = 600.</translation>
    </message>
    <message>
        <source>What is the mean of the throws 2, 3, 3 and 12?</source>
        <translation>दाँव 2, 3, 3 और 12 का औसत क्या है?</translation>
    </message>
    <message>
        <source>5, because 2 + 3 + 3 + 12 = 20 and 20 ÷ 4 = 5.</source>
        <translation>5, क्योंकि 2 + 3 + 3 + 12 = 20 और 20 ÷ 4 = 5.</translation>
    </message>
    <message>
        <source>Name all the prime numbers between 10 and 20.</source>
        <translation>10 और 20 के बीच की सभी अभाज्य संख्याएँ बताएँ।</translation>
    </message>
    <message>
        <source>11, 13, 17 and 19.</source>
        <translation>11, 13, 17 और 19.</translation>
    </message>
    <message>
        <source>How many degrees are there in three right angles?</source>
        <translation>तीन समकोणों में कुल कितनी डिग्री होती हैं?</translation>
    </message>
    <message>
        <source>270, because 3 × 90 = 270.</source>
        <translation>270, क्योंकि 3 × 90 = 270.</translation>
    </message>
    <message>
        <source>Which is bigger: 3/8 or 1/3?</source>
        <translation>कौन बड़ा है: 3/8 या 1/3?</translation>
    </message>
    <message>
        <source>3/8. It is 9/24, and 1/3 is only 8/24.</source>
        <translation>3/8. यह 9/24 है, और 1/3 सिर्फ़ 8/24 है।</translation>
    </message>
    <message>
        <source>In Vimanam, how many squares do you move when no shell lands mouth up?</source>
        <translation>विमानम में कोई कौड़ी चित न गिरे तो आप कितने खाने चलते हैं?</translation>
    </message>
    <message>
        <source>12.</source>
        <translation>12.</translation>
    </message>
    <message>
        <source>In Vimanam, which two throws can bring a coin onto the board?</source>
        <translation>विमानम में किन दो दाँवों से गोटी बिसात पर आ सकती है?</translation>
    </message>
    <message>
        <source>1 and 5.</source>
        <translation>1 और 5.</translation>
    </message>
    <message>
        <source>With six fair shells, which number of mouths up is the most likely?</source>
        <translation>छह निष्पक्ष कौड़ियों में कितनी चित आने की संभावना सबसे ज़्यादा है?</translation>
    </message>
    <message>
        <source>3. It comes up in 20 of the 64 patterns.</source>
        <translation>3. यह 64 में से 20 पैटर्न में आता है।</translation>
    </message>
    <message>
        <source>How many edges does a cube have?</source>
        <translation>एक घन के कितने किनारे होते हैं?</translation>
    </message>
    <message>
        <source>12: four round the top, four round the bottom and four between them.</source>
        <translation>12: चार ऊपर, चार नीचे और चार उनके बीच।</translation>
    </message>
    <message>
        <source>Blue is coming towards Gold&apos;s coins on steps 11 and 13. Which is more likely to be cut by the next throw?</source>
        <translation>नीली गोटी कदम 11 और 13 वाली सुनहरी गोटियों की ओर आ रही है। अगले दाँव से किसके कटने की संभावना ज़्यादा है?</translation>
    </message>
    <message>
        <source>The further one, on step 11! It is cut by a 3, which comes 20 times in 64. The nearer coin, on step 13, is cut by a 1, which comes only 6 times in 64.</source>
        <translation>दूर वाली की, जो कदम 11 पर है! वह 3 से कटती है, जो 64 में से 20 बार आता है। कदम 13 पर खड़ी पास वाली गोटी 1 से कटती है, जो 64 में से सिर्फ़ 6 बार आता है।</translation>
    </message>
    <message>
        <source>Two of Blue&apos;s coins are coming towards Gold&apos;s coin on step 13. What is the chance that the next throw cuts it?</source>
        <translation>दो नीली गोटियाँ कदम 13 वाली सुनहरी गोटी की ओर आ रही हैं। क्या संभावना है कि वह अगले दाँव से कट जाए?</translation>
    </message>
    <message>
        <source>Work in pairs. One throws all the shells, and the other tallies how many land mouth up. Your sheet says how many throws to make.</source>
        <translation>जोड़ियों में काम करें। एक बच्चा सारी कौड़ियाँ फेंके, और दूसरा मिलान चिह्न लगाए कि कितनी चित गिरीं। कितनी बार फेंकना है, यह आपकी शीट पर लिखा है।</translation>
    </message>
</context>
<context>
    <name>MainWindowForm</name>
    <message>
        <source>Vimanam</source>
        <translation>विमानम</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>खेल (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>चाल (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>दृश्य (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>कक्षा (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>मदद (&amp;H)</translation>
    </message>
</context>
<context>
    <name>MessageDialogForm</name>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
</context>
<context>
    <name>NameWords</name>
    <message numerus="yes">
        <source>That is too long. A name can have up to %n letter(s).</source>
        <translation>
            <numerusform>यह बहुत लंबा है। नाम में %n अक्षर तक हो सकता है।</numerusform>
            <numerusform>यह बहुत लंबा है। नाम में %n अक्षर तक हो सकते हैं।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>front</source>
        <translation>सबसे आगे की</translation>
    </message>
    <message>
        <source>second</source>
        <translation>दूसरी</translation>
    </message>
    <message>
        <source>third</source>
        <translation>तीसरी</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>चौथी</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>पाँचवीं</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>छठी</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>सातवीं</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>आठवीं</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>नौवीं</translation>
    </message>
    <message>
        <source>tenth</source>
        <translation>दसवीं</translation>
    </message>
    <message>
        <source>eleventh</source>
        <translation>ग्यारहवीं</translation>
    </message>
    <message>
        <source>twelfth</source>
        <translation>बारहवीं</translation>
    </message>
    <message>
        <source>back</source>
        <translation>सबसे पीछे की</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>From one square to another, as in &quot;C5 to E4&quot;.</extracomment>
        <translation>%1 से %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 का %2 आया।</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>खेल यहीं खत्म होता है।</translation>
    </message>
    <message>
        <source>Loses the move.</source>
        <translation>चाल गँवाई।</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>बारी छोड़ी।</translation>
    </message>
    <message>
        <source>The gate of %1 shuts.</source>
        <translation>%1 का फाटक बंद हुआ।</translation>
    </message>
    <message>
        <source>Truce!</source>
        <translation>सुलह!</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>फाटक खुला।</translation>
    </message>
    <message>
        <source>Throws again.</source>
        <translation>एक और दाँव मिला।</translation>
    </message>
    <message>
        <source>%1 failed the challenge and lost the move.</source>
        <translation>%1 ने चुनौती पूरी नहीं की और चाल गँवा दी।</translation>
    </message>
    <message>
        <source>%1 chose to pass.</source>
        <translation>%1 ने खुद बारी छोड़ दी।</translation>
    </message>
    <message>
        <source>%1 could not use the %2.</source>
        <translation>%1 का %2 काम नहीं आ सका।</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 की जीत!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 की साझा जीत!</translation>
    </message>
    <message>
        <source>%1 has won the match, by %2 games to %3!</source>
        <translation>%1 ने %3 के मुकाबले %2 खेल जीतकर मैच जीत लिया!</translation>
    </message>
    <message>
        <source>The match is level, at %2 each.</source>
        <translation>मैच %2-%2 से बराबरी पर है।</translation>
    </message>
    <message>
        <source>%1 leads the match, %2 to %3.</source>
        <translation>मैच में %1 को %2-%3 की बढ़त है।</translation>
    </message>
    <message>
        <source>The first to win %1 games takes it.</source>
        <translation>जो पहले %1 खेल जीते, मैच उसका।</translation>
    </message>
    <message numerus="yes">
        <source>This game is waiting, after %n throw(s).</source>
        <translation>
            <numerusform>यह खेल %n दाँव के बाद रुका हुआ है।</numerusform>
            <numerusform>यह खेल %n दाँवों के बाद रुका हुआ है।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialogForm</name>
    <message>
        <source>New game</source>
        <translation>नया खेल</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>कितने?</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>पहले कौन?</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>शुरुआती बढ़त</translation>
    </message>
    <message>
        <source>Someone has a head start.</source>
        <translation>किसी को शुरुआती बढ़त मिली है।</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>घरेलू नियम</translation>
    </message>
    <message>
        <source>These differ from the usual rules.</source>
        <translation>ये आम नियमों से अलग हैं।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>खेल शुरू करें</translation>
    </message>
</context>
<context>
    <name>OtherClassesDialogForm</name>
    <message>
        <source>Other classes</source>
        <translation>दूसरी कक्षाएँ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Add them to ours</source>
        <translation>हमारे दाँवों में जोड़ें</translation>
    </message>
    <message>
        <source>Show them beside ours</source>
        <translation>हमारे बगल में दिखाएँ</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>लगभग %n मिनट</numerusform>
            <numerusform>लगभग %n मिनट</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <extracomment>On a board, with a side&apos;s number after it.</extracomment>
        <translation>शुरू</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>फाटक</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>The place on a board where pieces end their race.</extracomment>
        <translation>मंज़िल</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>घर</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n सेकंड</numerusform>
            <numerusform>%n सेकंड</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the big square with chalk or tape. Its corners are right when both diagonals are equal. Then add the lines inside, cross the flower squares, and write each square’s name in it.</source>
        <translation>चॉक या टेप से बड़ा वर्ग बनाएँ। दोनों विकर्ण बराबर हों तो उसके कोने सही हैं। फिर भीतर की रेखाएँ खींचें, फूल वाले खानों में क्रॉस लगाएँ, और हर खाने में उसका नाम लिखें।</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>एक खाना</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>हर भुजा</translation>
    </message>
    <message>
        <source>Each diagonal</source>
        <translation>हर विकर्ण</translation>
    </message>
    <message>
        <source>Tape for the lines</source>
        <translation>रेखाओं के लिए टेप</translation>
    </message>
    <message>
        <source>%1 m</source>
        <extracomment>Metres.</extracomment>
        <translation>%1 मी</translation>
    </message>
    <message>
        <source>You need four shells, and four walkers from each team. Row 1 is the side nearest the screen. A walker who reaches the middle sits down outside the board.</source>
        <translation>आपको चार कौड़ियाँ चाहिए, और हर टीम से गोटी बनने वाले चार बच्चे। पंक्ति 1 स्क्रीन के सबसे पास वाली है। जो बच्चा बीच में पहुँच जाए, वह बिसात के बाहर बैठ जाता है।</translation>
    </message>
    <message>
        <source>Human Amdavad: the floor plan</source>
        <translation>मानव अमदावाद: फ़र्श का नक्शा</translation>
    </message>
    <message>
        <source>Answers to the cards</source>
        <translation>कार्डों के उत्तर</translation>
    </message>
    <message>
        <source>Minutes and step</source>
        <translation>मिनट और चरण</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>क्या करें</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>The teacher’s plan: %1</source>
        <translation>शिक्षक की योजना: %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>उत्तर:</translation>
    </message>
    <message>
        <source>No position is ticked.</source>
        <translation>किसी स्थिति पर टिक नहीं लगा है।</translation>
    </message>
    <message>
        <source>The arrows show the way of side 1. Each other side goes round the same way, from its own start.</source>
        <translation>तीर पक्ष 1 का रास्ता दिखाते हैं। बाकी हर पक्ष अपने शुरुआती खाने से इसी तरह घूमता है।</translation>
    </message>
</context>
<context>
    <name>PaperRulesDialogForm</name>
    <message>
        <source>House rules to print</source>
        <translation>छापने के लिए घरेलू नियम</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>ये नियम लें</translation>
    </message>
</context>
<context>
    <name>PastGamesDialogForm</name>
    <message>
        <source>Past games</source>
        <translation>पिछले खेल</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept here by itself.</source>
        <translation>अभी कोई खेल नहीं है। आपका खेला हर खेल अपने आप यहाँ रखा जाता है।</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
</context>
<context>
    <name>PlayersDialogForm</name>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>You can change who plays each side. The game goes on from where it is.</source>
        <translation>आप बदल सकते हैं कि किस पक्ष से कौन खेले। खेल जहाँ है, वहीं से आगे चलेगा।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>आगे खेलें</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 को पढ़ा नहीं जा सकता। %2</translation>
    </message>
    <message numerus="yes">
        <source>The list is full, with %n position(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>सूची भर गई है, इसमें आपकी अपनी %n स्थिति है। पहले एक मिटाएँ।</numerusform>
            <numerusform>सूची भर गई है, इसमें आपकी अपनी %n स्थितियाँ हैं। पहले एक मिटाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>कोई गोटी खतरे में नहीं है।</translation>
    </message>
</context>
<context>
    <name>PositionsPageForm</name>
    <message>
        <source>The board</source>
        <translation>बिसात</translation>
    </message>
    <message>
        <source>The prepared positions</source>
        <translation>तैयार स्थितियाँ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछली</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>अगली</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>और…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>This is not a file of puzzles. One begins with &quot;%1 %2&quot;.</source>
        <translation>यह पहेलियों की फ़ाइल नहीं है। ऐसी फ़ाइल &quot;%1 %2&quot; से शुरू होती है।</translation>
    </message>
    <message>
        <source>These puzzles are in version %1 of the format. This Vimanam reads up to version %2.</source>
        <translation>ये पहेलियाँ फ़ॉर्मैट के संस्करण %1 में हैं। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>A puzzle needs a theme, an answer and a position.</source>
        <translation>पहेली में विषय, उत्तर और स्थिति होना ज़रूरी है।</translation>
    </message>
    <message>
        <source>Write the rules, then a |, then the position and the throw.</source>
        <translation>पहले नियम लिखें, फिर |, फिर स्थिति और दाँव।</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam practice. One begins with &quot;%1 %2&quot;.</source>
        <translation>यह विमानम के अभ्यास की फ़ाइल नहीं है। ऐसी फ़ाइल &quot;%1 %2&quot; से शुरू होती है।</translation>
    </message>
    <message>
        <source>This practice was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>यह अभ्यास किसी नए विमानम ने फ़ॉर्मैट के संस्करण %1 में सहेजा है। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>Write solved or missed, then a colon and the position.</source>
        <translation>solved या missed लिखें, फिर कोलन और स्थिति।</translation>
    </message>
</context>
<context>
    <name>PractisePageForm</name>
    <message>
        <source>The board</source>
        <translation>बिसात</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>बाहर जाएँ</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>किसका अभ्यास करें</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>दाँव</translation>
    </message>
</context>
<context>
    <name>PreferencesDialogForm</name>
    <message>
        <source>Preferences</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Each change works at once.</source>
        <translation>हर बदलाव तुरंत लागू होता है।</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>PrintDialogForm</name>
    <message>
        <source>On paper</source>
        <translation>कागज़ पर</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>खेल</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>घरेलू नियम…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>जोड़ियाँ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>कौड़ियाँ</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>दाँव</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Your class or family</source>
        <translation>आपकी कक्षा या परिवार</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>कागज़</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>स्याही</translation>
    </message>
    <message>
        <source>In English too</source>
        <translation>अंग्रेज़ी में भी</translation>
    </message>
    <message>
        <source>The positions to print</source>
        <translation>छापने के लिए स्थितियाँ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>छापें…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF सहेजें…</translation>
    </message>
    <message>
        <source>A preview of the page</source>
        <translation>पेज की झलक</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>पिछला</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>अगला</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>In your one game without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>बिना मदद वाले अपने एक खेल में आप %1 की तरह खेले, और हर फ़ैसले पर %2 अंक गँवाए।</translation>
    </message>
    <message numerus="yes">
        <source>In your last %n games without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>
            <numerusform>बिना मदद वाले पिछले %n खेल में आप %1 की तरह खेले, और हर फ़ैसले पर %2 अंक गँवाए।</numerusform>
            <numerusform>बिना मदद वाले पिछले %n खेलों में आप %1 की तरह खेले, और हर फ़ैसले पर %2 अंक गँवाए।</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that, you played like %1, and gave up %2.</source>
        <translation>उससे पहले आप %1 की तरह खेले थे, और %2 गँवाए थे।</translation>
    </message>
    <message>
        <source>Keep playing %1 for now.</source>
        <translation>अभी %1 से ही खेलते रहें।</translation>
    </message>
    <message>
        <source>You choose better moves than %1 does. Are you ready for %2?</source>
        <translation>आप %1 से बेहतर चालें चुनते हैं। क्या आप %2 के लिए तैयार हैं?</translation>
    </message>
    <message>
        <source>You keep beating %1. Are you ready to move up to %2?</source>
        <translation>आप %1 को बार-बार हरा रहे हैं। क्या आप आगे बढ़कर %2 से खेलने को तैयार हैं?</translation>
    </message>
    <message>
        <source>%1 keeps winning. You may enjoy a game against %2 more.</source>
        <translation>बार-बार %1 की जीत हो रही है। शायद %2 से खेलने में आपको ज़्यादा मज़ा आए।</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Throw</source>
        <translation>फेंकें</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 का सोच-विचार जारी है…</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 के पासे पर %2 आया।</translation>
    </message>
    <message>
        <source>So %1 starts.</source>
        <translation>इसलिए पहली बारी %1 की है।</translation>
    </message>
    <message>
        <source>Press Throw, or the space bar.</source>
        <translation>“फेंकें” या स्पेस बार दबाएँ।</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>%1 चलें</translation>
    </message>
    <message>
        <source>There is only one move. Pick it, or press the space bar.</source>
        <translation>बस एक ही चाल है। उसे चुनें, या स्पेस बार दबाएँ।</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>%1 की चाल चल रही है…</translation>
    </message>
    <message>
        <source>%1 is throwing…</source>
        <translation>%1 का दाँव फेंका जा रहा है…</translation>
    </message>
    <message>
        <source>%1, there was a better move.</source>
        <translation>%1, इससे बेहतर एक चाल थी।</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
    <message>
        <source>Every team has had the same number of turns.</source>
        <translation>हर टीम को बराबर बारियाँ मिल चुकी हैं।</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>खेल रुका हुआ है।</translation>
    </message>
    <message>
        <source>It is %1’s turn. Press Go on when you are ready.</source>
        <translation>%1 की बारी है। तैयार हों तो “जारी रखें” दबाएँ।</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>It is %1’s turn.</source>
        <translation>%1 की बारी है।</translation>
    </message>
    <message>
        <source>You are looking at the start.</source>
        <translation>आप खेल की शुरुआत देख रहे हैं।</translation>
    </message>
    <message>
        <source>Step forward to see what happened.</source>
        <translation>क्या हुआ था, यह देखने के लिए आगे जाएँ।</translation>
    </message>
    <message>
        <source>You are looking at throw %1 of %2.</source>
        <translation>आप %2 में से दाँव %1 देख रहे हैं।</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>पीछे जाएँ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>आगे जाएँ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>अंत पर</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ने हार मान ली।</translation>
    </message>
    <message>
        <source>Play again, or pick a line above to look back.</source>
        <translation>फिर खेलें, या बीती चालें देखने के लिए ऊपर कोई पंक्ति चुनें।</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>फ़ाइल</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>फ़ोल्डर</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ड्राइव</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>अज्ञात</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Step up</source>
        <translation>बढ़ाएँ</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>घटाएँ</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>सब चुनें</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>सहेजें</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>ऐसे सहेजें</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>चुनें</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>फ़ाइल का नाम:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>फ़ाइल का प्रकार:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>इसमें देखें:</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ऊपर का फ़ोल्डर</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>नया फ़ोल्डर बनाएँ</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>नया फ़ोल्डर</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>सूची दृश्य</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>विवरण दृश्य</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>छिपी फ़ाइलें दिखाएँ</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>दिखाएँ: </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>क्या आप सचमुच &apos;%1&apos; को मिटाना चाहते हैं?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; में बदलाव करने पर रोक है।
क्या आप फिर भी इसे मिटाना चाहते हैं?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>फ़ोल्डर मिटाया नहीं जा सका।</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 पहले से मौजूद है।
क्या आप इसे बदलना चाहते हैं?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
फ़ाइल नहीं मिली।
कृपया जाँचें कि फ़ाइल का नाम सही है।</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
फ़ोल्डर नहीं मिला।
कृपया जाँचें कि फ़ोल्डर का नाम सही है।</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>आकार</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>प्रकार</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>बदलाव की तारीख</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>मेरा कंप्यूटर</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>फिर करें</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>काटें</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>कॉपी करें</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>चिपकाएँ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>सब चुनें</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सहेजें</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>छापें</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>छापें</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>विकल्प &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>विकल्प &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>फ़ाइल में छापें (PDF)</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF फ़ाइल बनाएँ</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>स्थानीय फ़ाइल</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>सभी पेज</translation>
    </message>
    <message>
        <source>Odd Pages</source>
        <translation>विषम पेज</translation>
    </message>
    <message>
        <source>Even Pages</source>
        <translation>सम पेज</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Copies</source>
        <translation>प्रतियाँ</translation>
    </message>
    <message>
        <source>Copies:</source>
        <translation>प्रतियाँ:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>विकल्प</translation>
    </message>
    <message>
        <source>Print range</source>
        <translation>कौन-से पेज छापें</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>सब छापें</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>पेज</translation>
    </message>
    <message>
        <source>Pages from</source>
        <translation>इस पेज से</translation>
    </message>
    <message>
        <source>to</source>
        <translation>इस तक</translation>
    </message>
    <message>
        <source>Page Set:</source>
        <translation>पेजों का सेट:</translation>
    </message>
    <message>
        <source>Output Settings</source>
        <translation>आउटपुट सेटिंग</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>क्रम से लगाएँ</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>उलटा क्रम</translation>
    </message>
    <message>
        <source>Color Mode</source>
        <translation>रंग मोड</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>रंगीन</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>काला-सफ़ेद</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>दोनों तरफ़ छपाई</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>लंबे किनारे पर जिल्द</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>छोटे किनारे पर जिल्द</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>प्रिंटर</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>नाम:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>गुण</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>जगह:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>प्रकार:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>आउटपुट फ़ाइल:</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>यहाँ तक स्क्रॉल करें</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>सबसे ऊपर</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>सबसे नीचे</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>एक पेज ऊपर</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>एक पेज नीचे</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>ऊपर स्क्रॉल करें</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>नीचे स्क्रॉल करें</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>बायाँ किनारा</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>दायाँ किनारा</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>एक पेज बाएँ</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>एक पेज दाएँ</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>बाएँ स्क्रॉल करें</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>दाएँ स्क्रॉल करें</translation>
    </message>
</context>
<context>
    <name>QuestionDialogForm</name>
    <message>
        <source>Your question</source>
        <translation>आपका प्रश्न</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>शीर्षक</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>प्रश्न</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Use this as the answer</source>
        <translation>इसे उत्तर बनाएँ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Save in the list</source>
        <translation>सूची में सहेजें</translation>
    </message>
</context>
<context>
    <name>RankingDialogForm</name>
    <message>
        <source>The teams are ranked by the steps of all their walkers, added up.</source>
        <translation>टीमों का क्रम उनके सभी गोटी बने बच्चों के कदम जोड़कर तय होता है।</translation>
    </message>
    <message>
        <source>Play 5 more minutes</source>
        <translation>5 मिनट और खेलें</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>बिसात देखें</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>ReadingDialogForm</name>
    <message>
        <source>Up</source>
        <translation>ऊपर</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>नीचे</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 का %2 आया।</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>यह फ़ाइल किसी दूसरी विंडो में इस्तेमाल हो रही है।</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam results. One begins with &quot;%1 %2&quot;.</source>
        <translation>यह विमानम के नतीजों की फ़ाइल नहीं है। ऐसी फ़ाइल &quot;%1 %2&quot; से शुरू होती है।</translation>
    </message>
    <message>
        <source>These results were written by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ये नतीजे किसी नए विमानम ने फ़ॉर्मैट के संस्करण %1 में लिखे हैं। यह विमानम संस्करण %2 तक ही पढ़ता है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a result.</source>
        <translation>&quot;%1&quot; किसी नतीजे का हिस्सा नहीं है।</translation>
    </message>
    <message>
        <source>A result needs a time, a seed, a game, a level, an outcome and a name.</source>
        <translation>नतीजे में समय, सीड, खेल, स्तर, परिणाम और नाम होना ज़रूरी है।</translation>
    </message>
    <message>
        <source>There is no game called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; नाम का कोई खेल नहीं है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not won, lost or shared.</source>
        <translation>&quot;%1&quot; won, lost या shared में से कोई नहीं है।</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Against</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>आप जीते</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>आप हारे</translation>
    </message>
    <message>
        <source>You shared</source>
        <translation>साझा जीत</translation>
    </message>
    <message>
        <source>Games ago</source>
        <translation>कितने खेल पहले</translation>
    </message>
    <message>
        <source>You played like</source>
        <translation>आपके खेल का स्तर</translation>
    </message>
    <message>
        <source>Points given up</source>
        <translation>गँवाए अंक</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>मदद से</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>%1 and %2 · %3</source>
        <translation>%1 और %2 · %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and you will see here how you do against each of its levels.</source>
        <translation>कंप्यूटर के साथ एक खेल पूरा करें, फिर यहाँ दिखेगा कि उसके हर स्तर के सामने आप कैसा खेलते हैं।</translation>
    </message>
    <message>
        <source>This is page %1 of %2. Those who played last come first.</source>
        <translation>यह %2 में से पेज %1 है। जो सबसे हाल में खेले, वे पहले दिखते हैं।</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>अगला पेज</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>पहला पेज</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win, and points are counted for each choice. Help means hints, the coach or undo.</source>
        <translation>एक अंक यानी जीत की 100 में से 1 संभावना, और अंक हर फ़ैसले के हिसाब से गिने जाते हैं। मदद का मतलब है संकेत, कोच या “वापस लें”।</translation>
    </message>
    <message>
        <source>To keep your results apart from other people’s, type your name when you start a game. Games between two people count once both have names.</source>
        <translation>अपने नतीजे दूसरों से अलग रखने के लिए खेल शुरू करते समय अपना नाम लिखें। दो लोगों के बीच के खेल तभी गिने जाते हैं जब दोनों के नाम हों।</translation>
    </message>
    <message>
        <source>No new results are kept until this file is mended or removed: %1</source>
        <translation>जब तक यह फ़ाइल सुधारी या हटाई नहीं जाती, नए नतीजे नहीं रखे जाएँगे: %1</translation>
    </message>
    <message>
        <source>How you played in your last games</source>
        <translation>पिछले खेलों में आपने कैसा खेला</translation>
    </message>
</context>
<context>
    <name>ReviewPanelForm</name>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>How far the review has got</source>
        <translation>समीक्षा कहाँ तक पहुँची</translation>
    </message>
    <message>
        <source>The chances to win through the game</source>
        <translation>पूरे खेल में जीत की संभावनाएँ</translation>
    </message>
    <message>
        <source>The mistakes</source>
        <translation>गलतियाँ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>दिखाएँ</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>फिर आज़माएँ</translation>
    </message>
</context>
<context>
    <name>RiskPanelForm</name>
    <message>
        <source>The risks</source>
        <translation>जोखिम</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>अगला दाँव</translation>
    </message>
    <message>
        <source>Whole turn</source>
        <translation>पूरी बारी</translation>
    </message>
</context>
<context>
    <name>RiskWords</name>
    <message>
        <source>%1 then %2</source>
        <extracomment>One throw and then another.</extracomment>
        <translation>%1 फिर %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>Two ways to make a capture.</extracomment>
        <translation>%1, या %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 या %2</translation>
    </message>
    <message>
        <source>%1 needs %2, or other throws.</source>
        <translation>%1 को %2 चाहिए, या कुछ दूसरे दाँव।</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 को %2 चाहिए।</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>चाल %1 के बाद: %2.</translation>
    </message>
    <message>
        <source>%1, %2 on square %3: %4.</source>
        <translation>%1, खाना %3 पर %2: %4.</translation>
    </message>
    <message>
        <source>%1, %2 on its step %3: %4.</source>
        <translation>%1, अपने कदम %3 पर %2: %4.</translation>
    </message>
    <message>
        <source>no risk</source>
        <translation>कोई जोखिम नहीं</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 से %2 तक</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>लगभग %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The moved %1 is safe.</source>
        <translation>चाल के बाद यह %1 सुरक्षित है।</translation>
    </message>
    <message>
        <source>For the moved %1 alone it is %2.</source>
        <translation>सिर्फ़ उसी के लिए जिसे चला गया (%1), यह %2 है।</translation>
    </message>
</context>
<context>
    <name>RivalryWords</name>
    <message>
        <source>In all their games, %1 has won %2 and %3 has won %4.</source>
        <translation>आपस के सभी खेलों में जीत की गिनती: %1 की %2 और %3 की %4.</translation>
    </message>
    <message numerus="yes">
        <source>They shared %n game(s).</source>
        <translation>
            <numerusform>%n खेल में जीत साझा रही।</numerusform>
            <numerusform>%n खेलों में जीत साझा रही।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&quot;%1&quot; is not a throw in this game. Use one of: %2.</source>
        <translation>&quot;%1&quot; इस खेल का कोई दाँव नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use a number from %3 to %4.</source>
        <translation>घरेलू नियम %1 का मान &quot;%2&quot; नहीं हो सकता। %3 से %4 तक की संख्या लिखें।</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>घरेलू नियम %1 का मान &quot;%2&quot; नहीं हो सकता। इनमें से एक लिखें: %3.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; नाम के कोई नियम नहीं हैं। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>The rules %1 have no house rule &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 के नियमों में &quot;%2&quot; नाम का घरेलू नियम नहीं है। इनमें से एक लिखें: %3.</translation>
    </message>
    <message>
        <source>With %1=%2, the house rule %3 must be %4 or less, not %5.</source>
        <translation>%1=%2 हो तो घरेलू नियम %3 का मान %4 या उससे कम होना चाहिए, %5 नहीं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, such as %2=%3.</source>
        <translation>&quot;%1&quot; कोई घरेलू नियम नहीं है। नाम=मान लिखें, जैसे %2=%3.</translation>
    </message>
    <message>
        <source>The rules %1 are for %2 players, not %3.</source>
        <translation>%1 के नियम %2 खिलाड़ियों के लिए हैं, %3 के लिए नहीं।</translation>
    </message>
    <message>
        <source>These rules need %1 players, not %2.</source>
        <translation>इन नियमों में %1 खिलाड़ी चाहिए, %2 नहीं।</translation>
    </message>
    <message>
        <source>The starting position is for other rules.</source>
        <translation>शुरुआती स्थिति दूसरे नियमों के लिए है।</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>खेल पहले ही खत्म हो चुका है।</translation>
    </message>
    <message>
        <source>The throw before this one has no move.</source>
        <translation>इससे पहले वाले दाँव की चाल नहीं दी गई है।</translation>
    </message>
    <message>
        <source>These dice cannot throw %1.</source>
        <translation>इन पासों से %1 नहीं आ सकता।</translation>
    </message>
    <message>
        <source>There must be a throw before a move.</source>
        <translation>चाल से पहले दाँव होना ज़रूरी है।</translation>
    </message>
    <message>
        <source>That move is not legal now.</source>
        <translation>यह चाल अभी नहीं चली जा सकती।</translation>
    </message>
    <message>
        <source>Only a player in a game for two can resign.</source>
        <translation>सिर्फ़ दो खिलाड़ियों वाले खेल में ही कोई खिलाड़ी हार मान सकता है।</translation>
    </message>
    <message>
        <source>There is no throw to forfeit.</source>
        <translation>गँवाने के लिए कोई दाँव नहीं है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat. The seats are 1 to %2.</source>
        <translation>&quot;%1&quot; कोई पक्ष नहीं है। पक्ष 1 से %2 तक हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Use home, off or a step from %2 to %3.</source>
        <translation>&quot;%1&quot; कोई जगह नहीं है। home, off या %2 से %3 तक का कोई कदम लिखें।</translation>
    </message>
    <message>
        <source>This game has no gates, so leave out the +.</source>
        <translation>इस खेल में फाटक नहीं हैं, इसलिए + हटा दें।</translation>
    </message>
    <message>
        <source>Seat %1 must list %2 pieces, but it lists %3.</source>
        <translation>पक्ष %1 में %2 गोटियाँ लिखी होनी चाहिए, पर %3 लिखी हैं।</translation>
    </message>
    <message>
        <source>The position must end with : and the sun&apos;s step, from 0 to %1.</source>
        <translation>स्थिति के अंत में : और सूरज का कदम (0 से %1 तक) होना चाहिए।</translation>
    </message>
    <message>
        <source>The position must end with : and the rounds played, from 0 to %1.</source>
        <translation>स्थिति के अंत में : और खेले गए दौर (0 से %1 तक) होने चाहिए।</translation>
    </message>
    <message>
        <source>Nothing is counted here, so leave out &quot;:%1&quot;.</source>
        <translation>यहाँ कुछ नहीं गिना जाता, इसलिए &quot;:%1&quot; हटा दें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of throws in a row. Use 1 to %2.</source>
        <translation>&quot;%1&quot; लगातार दाँवों की गिनती नहीं है। 1 से %2 तक लिखें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seat to throw. Use 1 to %2, or - after the end.</source>
        <translation>&quot;%1&quot; फेंकने वाला पक्ष नहीं है। 1 से %2 तक लिखें, या खेल खत्म होने पर - लिखें।</translation>
    </message>
    <message>
        <source>A position is the seats, a space and the seat to throw, as in %1</source>
        <translation>स्थिति में सारे पक्ष, एक खाली जगह और फेंकने वाला पक्ष लिखते हैं, जैसे %1</translation>
    </message>
    <message>
        <source>The position must have %1 seats, but it has %2.</source>
        <translation>स्थिति में %1 पक्ष होने चाहिए, पर इसमें %2 हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a legal move with a throw of %2. Use one of: %3.</source>
        <translation>%2 के दाँव पर &quot;%1&quot; सही चाल नहीं है। इनमें से एक लिखें: %3.</translation>
    </message>
    <message>
        <source>Write a position and then a throw, as in %1 1</source>
        <translation>पहले स्थिति और फिर दाँव लिखें, जैसे %1 1</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to make.</source>
        <translation>खेल खत्म हो चुका है, इसलिए कोई चाल नहीं बची।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. Use one of: %2.</source>
        <translation>&quot;%1&quot; कोई खिलाड़ी नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Use one of: %2.</source>
        <translation>&quot;%1&quot; कोई रंग नहीं है। इनमें से एक लिखें: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; सीड नहीं है। 0 से %2 तक की पूर्ण संख्या लिखें।</translation>
    </message>
    <message>
        <source>A piece of seat %1 can only be taken by another seat.</source>
        <translation>पक्ष %1 की गोटी को कोई दूसरा पक्ष ही पकड़ सकता है।</translation>
    </message>
    <message>
        <source>The lion of seat %1 must be on a square from 1 to %2, or taken.</source>
        <translation>पक्ष %1 का शेर या तो 1 से %2 तक के किसी खाने पर हो, या पकड़ा जा चुका हो।</translation>
    </message>
    <message>
        <source>The steps run from 1 to %1.</source>
        <translation>कदम 1 से %1 तक हैं।</translation>
    </message>
    <message>
        <source>Seat %1 has two pieces on the head, which holds only one.</source>
        <translation>पक्ष %1 की दो गोटियाँ सिर पर हैं, जबकि वहाँ एक ही आ सकती है।</translation>
    </message>
    <message>
        <source>Opponents cannot stand together on square %1.</source>
        <translation>खाना %1 पर विरोधी एक साथ नहीं रह सकते।</translation>
    </message>
    <message>
        <source>The lion on square %1 must stand alone.</source>
        <translation>खाना %1 पर शेर को अकेला होना चाहिए।</translation>
    </message>
    <message>
        <source>The game is over exactly when the sun is on step %1.</source>
        <translation>खेल ठीक तभी खत्म होता है जब सूरज कदम %1 पर हो।</translation>
    </message>
    <message>
        <source>The game is over exactly when %1 rounds have been played.</source>
        <translation>खेल ठीक तभी खत्म होता है जब %1 दौर खेले जा चुके हों।</translation>
    </message>
    <message>
        <source>With the sun on step %1, it is the turn of seat %2.</source>
        <translation>सूरज कदम %1 पर हो तो पक्ष %2 की बारी होती है।</translation>
    </message>
    <message>
        <source>No piece is taken for good in this game.</source>
        <translation>इस खेल में कोई गोटी हमेशा के लिए नहीं पकड़ी जाती।</translation>
    </message>
    <message>
        <source>This game has no home. Pieces start on step 0.</source>
        <translation>इस खेल में घर नहीं है। गोटियाँ कदम 0 से शुरू करती हैं।</translation>
    </message>
    <message>
        <source>The last step is %1.</source>
        <translation>आखिरी कदम %1 है।</translation>
    </message>
    <message>
        <source>No piece stays on step %1. One that lands there is off.</source>
        <translation>कदम %1 पर कोई गोटी नहीं टिकती। जो वहाँ पहुँचे, वह पार हो जाती है।</translation>
    </message>
    <message>
        <source>Seat %1 has a piece past its gate, but the gate is shut.</source>
        <translation>पक्ष %1 की एक गोटी फाटक से आगे है, पर फाटक बंद है।</translation>
    </message>
    <message>
        <source>Seat %1 has every piece on its start, so its gate must be shut.</source>
        <translation>पक्ष %1 की सभी गोटियाँ शुरुआती खाने पर हैं, इसलिए उसका फाटक बंद होना चाहिए।</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2 with an opponent, but that square is not safe.</source>
        <translation>पक्ष %1 के कदम %2 पर उसके साथ विरोधी भी है, पर वह खाना सुरक्षित नहीं है।</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow one piece to a square.</source>
        <translation>पक्ष %1 के कदम %2 पर एक से ज़्यादा गोटियाँ हैं, पर इन नियमों में एक खाने में एक ही गोटी रह सकती है।</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow that only on safe squares.</source>
        <translation>पक्ष %1 के कदम %2 पर एक से ज़्यादा गोटियाँ हैं, पर इन नियमों में ऐसा सिर्फ़ सुरक्षित खानों पर हो सकता है।</translation>
    </message>
    <message>
        <source>Only one seat can have every piece off.</source>
        <translation>सिर्फ़ एक ही पक्ष की सारी गोटियाँ पार हो सकती हैं।</translation>
    </message>
    <message>
        <source>A seat has every piece off, so the game must be over.</source>
        <translation>एक पक्ष की सारी गोटियाँ पार हो चुकी हैं, इसलिए खेल खत्म होना चाहिए।</translation>
    </message>
    <message>
        <source>The game is marked as over, but no seat has every piece off.</source>
        <translation>खेल को खत्म बताया गया है, पर किसी पक्ष की सारी गोटियाँ पार नहीं हुई हैं।</translation>
    </message>
    <message>
        <source>The sides are past each other, so the truce must open every gate.</source>
        <translation>पक्ष एक-दूसरे से आगे निकल चुके हैं, इसलिए सुलह से सारे फाटक खुलने चाहिए।</translation>
    </message>
</context>
<context>
    <name>RulesSetter</name>
    <message>
        <source>You see</source>
        <translation>जो दिखे</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>मान</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>क्या करें</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1% से कम</translation>
    </message>
    <message>
        <source>† marks our own decision, where the published rules do not say.</source>
        <translation>† का मतलब है हमारा अपना फ़ैसला, जहाँ छपे हुए नियम कुछ नहीं कहते।</translation>
    </message>
    <message numerus="yes">
        <source>In this game a shell lands mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>इस खेल में कौड़ी 100 में से %n बार चित गिरती है।</numerusform>
            <numerusform>इस खेल में कौड़ी 100 में से %n बार चित गिरती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>फिर फेंकें।</translation>
    </message>
</context>
<context>
    <name>SaveNotices</name>
    <message>
        <source>We will keep trying.</source>
        <translation>हम कोशिश करते रहेंगे।</translation>
    </message>
    <message>
        <source>This game is open in another window or on another computer, so you are playing in a copy.</source>
        <translation>यह खेल किसी दूसरी विंडो या दूसरे कंप्यूटर पर खुला है, इसलिए आप इसकी एक कॉपी में खेल रहे हैं।</translation>
    </message>
    <message>
        <source>This class is open in another window or on another computer, so your changes go into a copy.</source>
        <translation>यह कक्षा किसी दूसरी विंडो या दूसरे कंप्यूटर पर खुली है, इसलिए आपके बदलाव एक कॉपी में जाएँगे।</translation>
    </message>
    <message>
        <source>“Save as” can put a game on another drive.</source>
        <translation>“ऐसे सहेजें” से खेल को दूसरी ड्राइव पर रखा जा सकता है।</translation>
    </message>
    <message>
        <source>“Export” can put the tallies on another drive.</source>
        <translation>“निर्यात” से गिनती को दूसरी ड्राइव पर रखा जा सकता है।</translation>
    </message>
</context>
<context>
    <name>SeatRowForm</name>
    <message>
        <source>Real throws</source>
        <translation>असली दाँव</translation>
    </message>
    <message>
        <source>Throw on your own table, and tap in what you see.</source>
        <translation>अपनी मेज़ पर फेंकें, और जो आए उसे टैप करके भरें।</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>कोच</translation>
    </message>
    <message>
        <source>The coach speaks up after a big mistake.</source>
        <translation>बड़ी गलती होने पर कोच टोकता है।</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 और %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>पंक्ति %1: %2</translation>
    </message>
</context>
<context>
    <name>SheetDialogForm</name>
    <message>
        <source>The shaded cells will be read. Click the mark of a row or a column to change it.</source>
        <translation>रंगे हुए सेल पढ़े जाएँगे। किसी पंक्ति या कॉलम का निशान बदलने के लिए उस पर क्लिक करें।</translation>
    </message>
    <message>
        <source>Your sheet. Press Space to mark a row or a column.</source>
        <translation>आपकी शीट। पंक्ति या कॉलम पर निशान लगाने के लिए Space दबाएँ।</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>इसे छोड़ दें</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>टिप्पणियाँ</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>तालिका घुमाएँ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>कौड़ियाँ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
</context>
<context>
    <name>SidePanelForm</name>
    <message>
        <source>The throws so far</source>
        <translation>अब तक के दाँव</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>दाँव</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>फेंकें</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>You played like %2 this time. For each choice, you gave up %3 points of your chance to win.</source>
        <translation>इस बार आप %2 की तरह खेले। हर फ़ैसले पर आपने जीत की संभावना के %3 अंक गँवाए।</translation>
    </message>
    <message>
        <source>%1 played like %2.</source>
        <translation>%1 ने %2 की तरह खेला।</translation>
    </message>
    <message>
        <source>This game was played with help.</source>
        <translation>यह खेल मदद लेकर खेला गया।</translation>
    </message>
</context>
<context>
    <name>SlidePageForm</name>
    <message>
        <source>A picture</source>
        <translation>एक चित्र</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>It has %n piece(s) at home.</source>
        <translation>
            <numerusform>इसकी %n गोटी घर में है।</numerusform>
            <numerusform>इसकी %n गोटियाँ घर में हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) finished.</source>
        <translation>
            <numerusform>इसकी %n गोटी मंज़िल पर पहुँच चुकी है।</numerusform>
            <numerusform>इसकी %n गोटियाँ मंज़िल पर पहुँच चुकी हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) safe on step %1.</source>
        <translation>
            <numerusform>इसकी %n गोटी कदम %1 पर सुरक्षित है।</numerusform>
            <numerusform>इसकी %n गोटियाँ कदम %1 पर सुरक्षित हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) on step %1.</source>
        <translation>
            <numerusform>इसकी %n गोटी कदम %1 पर है।</numerusform>
            <numerusform>इसकी %n गोटियाँ कदम %1 पर हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is on step %2.</source>
        <translation>%1 कदम %2 पर है।</translation>
    </message>
    <message>
        <source>The %1 is at home.</source>
        <translation>%1 घर में है।</translation>
    </message>
    <message>
        <source>The %1 has finished.</source>
        <translation>%1 मंज़िल पर है।</translation>
    </message>
    <message>
        <source>The %1 has been taken.</source>
        <translation>%1 पकड़ा जा चुका है।</translation>
    </message>
    <message>
        <source>On the route of %2, step %3 holds a piece of %1.</source>
        <translation>%2 के रास्ते में कदम %3 पर %1 की एक गोटी है।</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to step %3.</source>
        <translation>%1: कदम %2 से कदम %3 तक।</translation>
    </message>
    <message>
        <source>The %1 goes from home to step %3.</source>
        <translation>%1: घर से कदम %3 तक।</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to the finish.</source>
        <translation>%1: कदम %2 से मंज़िल तक।</translation>
    </message>
    <message>
        <source>The sun is on step %1.</source>
        <translation>सूरज कदम %1 पर है।</translation>
    </message>
</context>
<context>
    <name>StartPageForm</name>
    <message>
        <source>Vimanam</source>
        <translation>विमानम</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India</source>
        <translation>गोटियों और कौड़ियों की एक दक्षिण भारतीय दौड़</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>सीखें</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>दो खिलाड़ी</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>कंप्यूटर से खेलें</translation>
    </message>
    <message>
        <source>Names and level…</source>
        <translation>नाम और स्तर…</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>और खेल…</translation>
    </message>
    <message>
        <source>Past games…</source>
        <translation>पिछले खेल…</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>कक्षा</translation>
    </message>
</context>
<context>
    <name>SummaryDialogForm</name>
    <message>
        <source>See the board</source>
        <translation>बिसात देखें</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>नया खेल…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>फिर खेलें</translation>
    </message>
</context>
<context>
    <name>TallyPageWords</name>
    <message>
        <source>Our names:</source>
        <translation>हमारे नाम:</translation>
    </message>
    <message>
        <source>We think the commonest number of mouths up will be:</source>
        <translation>हमारे हिसाब से चित की यह संख्या सबसे ज़्यादा आएगी:</translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s).</source>
        <translation>
            <numerusform>%n कौड़ी लें।</numerusform>
            <numerusform>%n कौड़ियाँ लें।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shake and throw them %Ln time(s).</source>
        <translation>
            <numerusform>उन्हें हिलाकर %Ln बार फेंकें।</numerusform>
            <numerusform>उन्हें हिलाकर %Ln बार फेंकें।</numerusform>
        </translation>
    </message>
    <message>
        <source>After each throw, count the mouths that are up and make one tally mark in that row. With ordinary dice, count a 1, 3 or 5 as a mouth up.</source>
        <translation>हर दाँव के बाद चित (मुँह ऊपर) कौड़ियाँ गिनें और उस पंक्ति में एक मिलान चिह्न लगाएँ। साधारण पासे हों तो 1, 3 या 5 को चित गिनें।</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>चित</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>उदाहरण</translation>
    </message>
    <message>
        <source>Squares moved</source>
        <translation>कितने खाने चले</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>मिलान चिह्न</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>Add up the counts. Do they come to %L1?</source>
        <translation>सारी गिनतियाँ जोड़ें। क्या जोड़ %L1 आया?</translation>
    </message>
    <message>
        <source>Our commonest number of mouths up was:</source>
        <translation>हमारे दाँवों में चित की यह संख्या सबसे ज़्यादा आई:</translation>
    </message>
    <message>
        <source>We think that is because:</source>
        <translation>हमारे हिसाब से इसका कारण है:</translation>
    </message>
    <message>
        <source>Tally sheet %1</source>
        <translation>गिनती शीट %1</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>तरीके गिनें</translation>
    </message>
    <message>
        <source>Each row of circles is one throw. Shade the shells that are mouth up. Find every different way, and count them. You will not need all the circles.</source>
        <translation>गोलों की हर कतार एक दाँव है। चित कौड़ियों में रंग भरें। सारे अलग-अलग तरीके खोजें, और उन्हें गिनें। सभी गोलों की ज़रूरत नहीं पड़ेगी।</translation>
    </message>
    <message>
        <source>The different ways</source>
        <translation>अलग-अलग तरीके</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>कितने?</translation>
    </message>
    <message>
        <source>How many ways are there in all?</source>
        <translation>कुल कितने तरीके हैं?</translation>
    </message>
</context>
<context>
    <name>TeachingMaterial</name>
    <message>
        <source>Press Classroom on the first screen, and then the lesson. Go forward with a clicker or Page Down, and back with Page Up. You can leave, and come back to the same step.</source>
        <translation>पहली स्क्रीन पर “कक्षा” दबाएँ, और फिर पाठ चुनें। क्लिकर या Page Down से आगे जाएँ, और Page Up से पीछे। आप बीच में छोड़कर उसी चरण पर लौट सकते हैं।</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team %1</source>
        <translation>टीम %1</translation>
    </message>
    <message numerus="yes">
        <source>That is too many. A team can have up to %n member(s).</source>
        <translation>
            <numerusform>ये बहुत ज़्यादा हैं। टीम में %n सदस्य तक हो सकता है।</numerusform>
            <numerusform>ये बहुत ज़्यादा हैं। टीम में %n सदस्य तक हो सकते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Put commas between the names.</source>
        <translation>नामों के बीच कॉमा लगाएँ।</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A member of a team, and the team.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>A person</source>
        <translation>इंसान</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>शुरुआती</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>शौकिया</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>दमदार</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>उस्ताद</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>मनमौजी</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>लालची</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>सुनहरी</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>नीली</translation>
    </message>
    <message>
        <source>White</source>
        <translation>सफ़ेद</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>हरी</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>गुलाबी</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>बैंगनी</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>खिलाड़ी %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>कंप्यूटर %1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>एक खेल</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 खेलों का मैच</translation>
    </message>
    <message>
        <source>no mouths up</source>
        <translation>0 चित</translation>
    </message>
    <message numerus="yes">
        <source>%n mouth(s) up</source>
        <translation>
            <numerusform>%n चित</numerusform>
            <numerusform>%n चित</numerusform>
        </translation>
    </message>
    <message>
        <source>no odd faces</source>
        <translation>कोई विषम नहीं</translation>
    </message>
    <message numerus="yes">
        <source>%n odd face(s)</source>
        <translation>
            <numerusform>%n विषम</numerusform>
            <numerusform>%n विषम</numerusform>
        </translation>
    </message>
    <message>
        <source>two blanks</source>
        <translation>दोनों खाली</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n बिंदी</numerusform>
            <numerusform>%n बिंदियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>no white tips</source>
        <translation>कोई सफ़ेद नोक नहीं</translation>
    </message>
    <message numerus="yes">
        <source>%n white tip(s)</source>
        <translation>
            <numerusform>%n सफ़ेद नोक</numerusform>
            <numerusform>%n सफ़ेद नोकें</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, throw the shells.</source>
        <translation>%1, कौड़ियाँ फेंकें।</translation>
    </message>
    <message>
        <source>Throw the real shells for %1.</source>
        <translation>%1 के लिए असली कौड़ियाँ फेंकें।</translation>
    </message>
    <message>
        <source>How many mouths are up?</source>
        <translation>कितनी कौड़ियाँ चित हैं?</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>क्या कौड़ियाँ निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>%1, throw the dice.</source>
        <translation>%1, पासे फेंकें।</translation>
    </message>
    <message>
        <source>Throw the real dice for %1.</source>
        <translation>%1 के लिए असली पासे फेंकें।</translation>
    </message>
    <message>
        <source>How many dice show 1, 3 or 5?</source>
        <translation>कितने पासों पर 1, 3 या 5 है?</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>क्या पासे निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>%1, throw the sticks.</source>
        <translation>%1, लंबे पासे फेंकें।</translation>
    </message>
    <message>
        <source>Throw the real sticks for %1.</source>
        <translation>%1 के लिए असली लंबे पासे फेंकें।</translation>
    </message>
    <message>
        <source>How many spots are on top?</source>
        <translation>ऊपर कितनी बिंदियाँ हैं?</translation>
    </message>
    <message>
        <source>Are the sticks fair?</source>
        <translation>क्या लंबे पासे निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>%1, throw the pyramids.</source>
        <translation>%1, पिरामिड फेंकें।</translation>
    </message>
    <message>
        <source>Throw the real pyramids for %1.</source>
        <translation>%1 के लिए असली पिरामिड फेंकें।</translation>
    </message>
    <message>
        <source>How many white tips point up?</source>
        <translation>कितनी सफ़ेद नोकें ऊपर हैं?</translation>
    </message>
    <message>
        <source>Are the pyramids fair?</source>
        <translation>क्या पिरामिड निष्पक्ष हैं?</translation>
    </message>
</context>
<context>
    <name>TextLimit</name>
    <message numerus="yes">
        <source>That is too long. There is room for %Ln letter(s).</source>
        <translation>
            <numerusform>यह बहुत लंबा है। %Ln अक्षर की जगह है।</numerusform>
            <numerusform>यह बहुत लंबा है। %Ln अक्षरों की जगह है।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackWords</name>
    <message>
        <source>%1 of %2 off</source>
        <translation>%2 में से %1 पार</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate open</source>
        <translation>%2 में से %1 पार · फाटक खुला</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate shut</source>
        <translation>%2 में से %1 पार · फाटक बंद</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>दाँव</translation>
    </message>
</context>
<context>
    <name>UsualGameDialogForm</name>
    <message>
        <source>Names, level and length</source>
        <translation>नाम, स्तर और लंबाई</translation>
    </message>
    <message>
        <source>The start screen will use these for Two players and for Play the computer.</source>
        <translation>पहली स्क्रीन पर “दो खिलाड़ी” और “कंप्यूटर से खेलें” में यही इस्तेमाल होंगे।</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>आपका नाम</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>आपके दोस्त का नाम</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>कंप्यूटर का स्तर</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>कितने खेल?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
</context>
<context>
    <name>VimanamRulesWords</name>
    <message>
        <source>The race</source>
        <translation>दौड़</translation>
    </message>
    <message numerus="yes">
        <source>Two players race, with %n coin(s) each.</source>
        <translation>
            <numerusform>दो खिलाड़ी दौड़ते हैं, और हर एक की %n गोटी होती है।</numerusform>
            <numerusform>दो खिलाड़ी दौड़ते हैं, और हर एक की %n गोटियाँ होती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>You both go up the bridge, round the ring in opposite directions, up the stem and along your own arm.</source>
        <translation>आप दोनों पुल से ऊपर जाते हैं, एक-दूसरे से उलटी दिशा में घेरे का चक्कर लगाते हैं, फिर तने से ऊपर जाकर अपनी-अपनी शाखा पर चलते हैं।</translation>
    </message>
    <message>
        <source>The first player to bear every coin off the board wins.</source>
        <translation>जो खिलाड़ी अपनी सारी गोटियाँ पहले पार लगा दे, जीत उसी की है।</translation>
    </message>
    <message>
        <source>The first player starts, unless you choose or roll a die for it.</source>
        <translation>शुरुआत पहला खिलाड़ी करता है, जब तक आप खुद चुनकर या पासा फेंककर कुछ और तय न करें।</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>दाँव फेंकना</translation>
    </message>
    <message>
        <source>Throw two stick dice and add up the spots.</source>
        <translation>दो लंबे पासे फेंकें और बिंदियाँ जोड़ें।</translation>
    </message>
    <message>
        <source>Two blanks count 12, and each number does what it does with shells.</source>
        <translation>दोनों खाली हों तो 12 गिनें। हर संख्या वही काम करती है जो कौड़ियों के साथ करती है।</translation>
    </message>
    <message>
        <source>Throw six dice and count those that show 1, 3 or 5.</source>
        <translation>छह पासे फेंकें और गिनें कि कितनों पर 1, 3 या 5 है।</translation>
    </message>
    <message>
        <source>If none of them does, the throw counts 12.</source>
        <translation>किसी पर न हो तो दाँव 12 गिना जाता है।</translation>
    </message>
    <message>
        <source>Throw six shells and count those that land mouth up.</source>
        <translation>छह कौड़ियाँ फेंकें और चित (मुँह ऊपर) गिरी कौड़ियाँ गिनें।</translation>
    </message>
    <message>
        <source>If no mouth is up, the throw counts 12.</source>
        <translation>कोई कौड़ी चित न हो तो दाँव 12 गिना जाता है।</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw.</source>
        <translation>1, 5, 6 या 12 पर एक और दाँव मिलता है।</translation>
    </message>
    <message>
        <source>It does so even if you could not use it.</source>
        <translation>यह तब भी मिलता है जब आप वह दाँव चल न पाए हों।</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>चाल चलना</translation>
    </message>
    <message>
        <source>Coins start at home. A 1 or a 5 can bring one in, onto your first square.</source>
        <translation>गोटियाँ घर से शुरू करती हैं। 1 या 5 से एक गोटी अंदर, आपके पहले खाने पर आ सकती है।</translation>
    </message>
    <message>
        <source>Otherwise, one coin moves the whole throw. It may jump over any coin.</source>
        <translation>नहीं तो पूरा दाँव एक ही गोटी चलती है। वह किसी भी गोटी को लाँघ सकती है।</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>चाल बनती हो तो चलना ज़रूरी है। न बने तो बारी छोड़नी होती है।</translation>
    </message>
    <message>
        <source>Only one coin fits on a square, so a coin on a safe square blocks it.</source>
        <translation>एक खाने में एक ही गोटी आती है, इसलिए सुरक्षित खाने पर कोई गोटी हो तो दूसरी वहाँ नहीं रुक सकती।</translation>
    </message>
    <message>
        <source>Your own coins may share only safe squares.</source>
        <translation>आपकी अपनी गोटियाँ सिर्फ़ सुरक्षित खानों में साथ रह सकती हैं।</translation>
    </message>
    <message>
        <source>Your own coins may share any square.</source>
        <translation>आपकी अपनी गोटियाँ किसी भी खाने में साथ रह सकती हैं।</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>गोटी काटना</translation>
    </message>
    <message>
        <source>Land on the other player’s coin to cut it. It goes home, and you throw again.</source>
        <translation>दूसरे खिलाड़ी की गोटी पर पहुँचकर उसे काटें। वह घर लौट जाती है, और आप फिर फेंकते हैं।</translation>
    </message>
    <message>
        <source>If several coins stand there, you cut them all.</source>
        <translation>वहाँ कई गोटियाँ हों तो सब कट जाती हैं।</translation>
    </message>
    <message>
        <source>Nothing is cut on a safe square.</source>
        <translation>सुरक्षित खाने पर कोई गोटी नहीं कटती।</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower.</source>
        <translation>फूल वाले खाने सुरक्षित खाने हैं।</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower. Both players may stand there.</source>
        <translation>फूल वाले खाने सुरक्षित खाने हैं। वहाँ दोनों खिलाड़ियों की गोटियाँ रह सकती हैं।</translation>
    </message>
    <message>
        <source>A cut with a 1, 5, 6 or 12 earns one more throw, not two.</source>
        <translation>1, 5, 6 या 12 से गोटी काटने पर एक ही दाँव और मिलता है, दो नहीं।</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>फाटक</translation>
    </message>
    <message>
        <source>Your coins cannot pass your gate until you have cut a coin. One cut opens it for good.</source>
        <translation>जब तक आप कोई गोटी नहीं काटते, आपकी गोटियाँ आपके फाटक से नहीं गुज़र सकतीं। एक बार काटने से वह हमेशा के लिए खुल जाता है।</translation>
    </message>
    <message>
        <source>The gate stands just after the inner corner.</source>
        <translation>फाटक भीतरी कोने के ठीक बाद है।</translation>
    </message>
    <message>
        <source>The gate stands just before the inner corner.</source>
        <translation>फाटक भीतरी कोने से ठीक पहले है।</translation>
    </message>
    <message>
        <source>If the two sides pass each other and nobody has cut, both gates open.</source>
        <translation>अगर दोनों पक्ष एक-दूसरे से आगे निकल जाएँ और किसी ने गोटी न काटी हो, तो दोनों फाटक खुल जाते हैं।</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw to one step past the end of its arm.</source>
        <translation>गोटी उस दाँव से पार लगती है जो उसे शाखा के आखिरी खाने से ठीक एक कदम आगे ले जाए।</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw onto the last square of its arm.</source>
        <translation>गोटी उस दाँव से पार लगती है जो उसे ठीक शाखा के आखिरी खाने पर ले जाए।</translation>
    </message>
    <message>
        <source>A coin bears off with any throw that takes it past the end of its arm.</source>
        <translation>गोटी हर उस दाँव से पार लगती है जो उसे शाखा के आखिरी खाने से आगे ले जाए।</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>पार लगाना</translation>
    </message>
    <message>
        <source>To bear a coin off is to take it off the board at the end of its race.</source>
        <translation>गोटी पार लगाने का मतलब है दौड़ पूरी होने पर उसे बिसात से बाहर निकालना।</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s), or bring a coin in.</source>
        <translation>
            <numerusform>%n खाना चलें, या एक गोटी अंदर लाएँ।</numerusform>
            <numerusform>%n खाने चलें, या एक गोटी अंदर लाएँ।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n खाना चलें।</numerusform>
            <numerusform>%n खाने चलें।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The published rules give no count of squares. Ours is reconstructed from Panchi, a close relative, and we chose the length of the arms. On this board the safe squares of the ring are %n step(s) apart.</source>
        <translation>
            <numerusform>छपे हुए नियमों में खानों की संख्या नहीं दी गई है। हमने इसे मिलते-जुलते खेल पंचि के आधार पर तय किया है, और शाखाओं की लंबाई खुद चुनी है। इस बिसात में घेरे के सुरक्षित खाने %n कदम की दूरी पर हैं।</numerusform>
            <numerusform>छपे हुए नियमों में खानों की संख्या नहीं दी गई है। हमने इसे मिलते-जुलते खेल पंचि के आधार पर तय किया है, और शाखाओं की लंबाई खुद चुनी है। इस बिसात में घेरे के सुरक्षित खाने %n कदम की दूरी पर हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>अंदर लाएँ</translation>
    </message>
</context>
<context>
    <name>VimanamWords</name>
    <message>
        <source>Vimanam</source>
        <translation>विमानम</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>पारंपरिक</translation>
    </message>
    <message>
        <source>Six coins and six shells, as played in Mysore.</source>
        <translation>छह गोटियाँ और छह कौड़ियाँ, जैसे मैसूर में खेलते हैं।</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>झटपट</translation>
    </message>
    <message>
        <source>Three coins and a small board. Start here.</source>
        <translation>तीन गोटियाँ और छोटी बिसात। यहीं से शुरू करें।</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>मनके</translation>
    </message>
    <message>
        <source>One coin to a square, so coins can block.</source>
        <translation>एक खाने में एक गोटी, इसलिए गोटियाँ जगह घेर सकती हैं।</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>लंबे पासे</translation>
    </message>
    <message>
        <source>Two stick dice take the place of the shells.</source>
        <translation>कौड़ियों की जगह दो लंबे पासे।</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>परिवार</translation>
    </message>
    <message>
        <source>Twelve coins each and stick dice. A long game.</source>
        <translation>बारह-बारह गोटियाँ और लंबे पासे। लंबा खेल।</translation>
    </message>
    <message>
        <source>Steps between safe squares</source>
        <translation>सुरक्षित खानों के बीच कदम</translation>
    </message>
    <message>
        <source>Coins for each player</source>
        <translation>हर खिलाड़ी की गोटियाँ</translation>
    </message>
    <message>
        <source>What you throw</source>
        <translation>क्या फेंकें</translation>
    </message>
    <message>
        <source>Six cowrie shells</source>
        <translation>छह कौड़ियाँ</translation>
    </message>
    <message>
        <source>Six ordinary dice</source>
        <translation>छह साधारण पासे</translation>
    </message>
    <message>
        <source>Two stick dice</source>
        <translation>दो लंबे पासे</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100 में से कितनी बार कौड़ी चित गिरे</translation>
    </message>
    <message>
        <source>Your coins may share</source>
        <translation>अपनी गोटियाँ साथ रहें</translation>
    </message>
    <message>
        <source>Any square</source>
        <translation>किसी भी खाने में</translation>
    </message>
    <message>
        <source>Only safe squares</source>
        <translation>सिर्फ़ सुरक्षित खानों में</translation>
    </message>
    <message>
        <source>No square at all</source>
        <translation>किसी खाने में नहीं</translation>
    </message>
    <message>
        <source>A coin leaves the board with</source>
        <translation>गोटी पार लगती है</translation>
    </message>
    <message>
        <source>An exact throw past the end</source>
        <translation>अंत से ठीक एक कदम आगे के दाँव से</translation>
    </message>
    <message>
        <source>An exact throw onto the end</source>
        <translation>ठीक अंत तक के दाँव से</translation>
    </message>
    <message>
        <source>Any throw past the end</source>
        <translation>अंत से आगे के हर दाँव से</translation>
    </message>
    <message>
        <source>The gate stands</source>
        <translation>फाटक की जगह</translation>
    </message>
    <message>
        <source>Before the inner corner</source>
        <translation>भीतरी कोने से पहले</translation>
    </message>
    <message>
        <source>After the inner corner</source>
        <translation>भीतरी कोने के बाद</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>गोटी</translation>
    </message>
    <message>
        <source>Cut and throw again</source>
        <translation>काटें और फिर फेंकें</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>काटें</translation>
    </message>
    <message>
        <source>Take a coin off the board</source>
        <translation>एक गोटी पार लगाएँ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>पार लगाएँ</translation>
    </message>
    <message>
        <source>Takes a coin off.</source>
        <translation>एक गोटी पार लगी।</translation>
    </message>
    <message>
        <source>Bring a coin in</source>
        <translation>एक गोटी अंदर लाएँ</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>अंदर लाएँ</translation>
    </message>
    <message>
        <source>Brings a coin in.</source>
        <translation>एक गोटी अंदर आई।</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>फाटक से गुज़रें</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>फाटक</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>गोटी फाटक से गुज़री।</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>सुरक्षित खाने पर जाएँ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>बचें</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>गोटी सुरक्षित हुई।</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>सुरक्षित खाना छोड़ें</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>निकलें</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>गोटी आगे बढ़ी।</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>आगे बढ़ें</translation>
    </message>
    <message>
        <source>That coin has finished its race.</source>
        <translation>उस गोटी की दौड़ पूरी हो चुकी है।</translation>
    </message>
    <message>
        <source>Needs a 1 or a 5.</source>
        <translation>1 या 5 चाहिए।</translation>
    </message>
    <message>
        <source>A coin at home needs a 1 or a 5 to come in.</source>
        <translation>घर की गोटी को अंदर आने के लिए 1 या 5 चाहिए।</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>फाटक बंद है।</translation>
    </message>
    <message>
        <source>The gate is shut. Cut a coin to open it.</source>
        <translation>फाटक बंद है। इसे खोलने के लिए एक गोटी काटें।</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>दाँव ज़्यादा बड़ा है।</translation>
    </message>
    <message>
        <source>The throw is too big for a coin so near the end.</source>
        <translation>अंत के इतने पास की गोटी के लिए यह दाँव ज़्यादा बड़ा है।</translation>
    </message>
    <message>
        <source>The square is taken.</source>
        <translation>खाना खाली नहीं है।</translation>
    </message>
    <message>
        <source>The square is taken by a coin of the same side.</source>
        <translation>उस खाने में अपने ही पक्ष की गोटी है।</translation>
    </message>
    <message>
        <source>The safe square is taken by the other side.</source>
        <translation>उस सुरक्षित खाने में दूसरे पक्ष की गोटी है।</translation>
    </message>
    <message>
        <source>This throw does not take the coin to that square.</source>
        <translation>इस दाँव से गोटी उस खाने पर नहीं पहुँचती।</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>अब %1 के लिए फाटक खुल गया है।</translation>
    </message>
    <message>
        <source>The sides have passed each other with no cut, so both gates open.</source>
        <translation>बिना कोई गोटी काटे दोनों पक्ष एक-दूसरे से आगे निकल गए हैं, इसलिए दोनों फाटक खुल गए।</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 आने पर एक और दाँव मिलता है।</translation>
    </message>
    <message>
        <source>A cut earns another throw.</source>
        <translation>गोटी काटने पर एक और दाँव मिलता है।</translation>
    </message>
    <message numerus="yes">
        <source>Cuts %n coin(s) of %1!</source>
        <translation>
            <numerusform>%1 की %n गोटी काटी!</numerusform>
            <numerusform>%1 की %n गोटियाँ काटीं!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a coin %n square(s).</source>
        <translation>
            <numerusform>%1, कोई गोटी %n खाना चलें।</numerusform>
            <numerusform>%1, कोई गोटी %n खाने चलें।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, bring a coin in.</source>
        <translation>%1, एक गोटी अंदर लाएँ।</translation>
    </message>
    <message>
        <source>%1, bring a coin in or move one.</source>
        <translation>%1, एक गोटी अंदर लाएँ या कोई गोटी चलें।</translation>
    </message>
    <message>
        <source>Pick a coin on the board, or a button below.</source>
        <translation>बिसात पर कोई गोटी चुनें, या नीचे का कोई बटन।</translation>
    </message>
    <message>
        <source>That coin belongs to %1.</source>
        <translation>वह गोटी %1 की है।</translation>
    </message>
    <message>
        <source>%1 can never cut a coin now, and so cannot win.</source>
        <translation>%1 के लिए अब कोई गोटी काटना संभव नहीं, इसलिए जीतना भी संभव नहीं।</translation>
    </message>
    <message>
        <source>%1 cuts a coin, and %2 does not.</source>
        <translation>%1 से आप एक गोटी काटते हैं, %2 से नहीं।</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a cut is %3, not %4.</source>
        <translation>%1 में ज़्यादा बचाव है: कटने का जोखिम %3 है, %4 नहीं।</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would cut a coin, not %4.</source>
        <translation>%1 से विरोधी को ज़्यादा खतरा है: अगले दाँवों में से %3 से गोटी कटेगी, %4 से नहीं।</translation>
    </message>
    <message>
        <source>Coins off</source>
        <translation>पार लगी गोटियाँ</translation>
    </message>
    <message>
        <source>Coins cut</source>
        <translation>काटी गई गोटियाँ</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>Classroom mode</source>
        <translation>कक्षा मोड</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n तरीका</numerusform>
            <numerusform>%n तरीके</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::CardDealer</name>
    <message>
        <source>Open your own cards</source>
        <translation>अपने कार्ड खोलें</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>स्प्रेडशीट</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>चिपकाने के लिए कुछ नहीं है</translation>
    </message>
    <message>
        <source>Copy the cards&apos; rows in your spreadsheet, and then try again.</source>
        <translation>अपनी स्प्रेडशीट में कार्डों की पंक्तियाँ कॉपी करें, और फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Those cards cannot be read</source>
        <translation>वे कार्ड पढ़े नहीं जा सकते</translation>
    </message>
    <message>
        <source>Your cards are ready</source>
        <translation>आपके कार्ड तैयार हैं</translation>
    </message>
    <message>
        <source>Start a game, and a card will come up before each move.</source>
        <translation>खेल शुरू करें, और हर चाल से पहले एक कार्ड आएगा।</translation>
    </message>
    <message>
        <source>Are these your cards?</source>
        <translation>क्या ये आपके कार्ड हैं?</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>ये कार्ड लें</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n card(s). The first says: %1</source>
        <translation>
            <numerusform>इसमें %n कार्ड है। उस पर लिखा है: %1</numerusform>
            <numerusform>इसमें %n कार्ड हैं। पहले पर लिखा है: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no answer.</source>
        <translation>इसका कोई उत्तर नहीं है।</translation>
    </message>
    <message>
        <source>Its answer is: %1</source>
        <translation>इसका उत्तर है: %1</translation>
    </message>
    <message>
        <source>The standard cards will be used this time.</source>
        <translation>इस बार सामान्य कार्ड इस्तेमाल होंगे।</translation>
    </message>
    <message>
        <source>There are no cards to deal</source>
        <translation>बाँटने के लिए कोई कार्ड नहीं है</translation>
    </message>
    <message>
        <source>Every card is skipped. Tick some under “Read and write cards”.</source>
        <translation>सारे कार्ड छोड़ दिए गए हैं। “कार्ड पढ़ें और लिखें” में कुछ पर टिक लगाएँ।</translation>
    </message>
</context>
<context>
    <name>vimanam::CardDialog</name>
    <message>
        <source>A puzzle</source>
        <translation>पहेली</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>काम</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>प्रश्न</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>पहले यहाँ कुछ लिखें।</translation>
    </message>
</context>
<context>
    <name>vimanam::CardsDialog</name>
    <message>
        <source>The cards were not saved</source>
        <translation>कार्ड सहेजे नहीं गए</translation>
    </message>
    <message>
        <source>Delete this card for good?</source>
        <translation>यह कार्ड हमेशा के लिए मिटा दें?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Save the ticked cards</source>
        <translation>टिक लगे कार्ड सहेजें</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>स्प्रेडशीट</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>कार्ड</translation>
    </message>
</context>
<context>
    <name>vimanam::ChallengeDialog</name>
    <message>
        <source>A puzzle for %1</source>
        <translation>%1 के लिए पहेली</translation>
    </message>
    <message>
        <source>A task for %1</source>
        <translation>%1 के लिए काम</translation>
    </message>
    <message>
        <source>A question for %1</source>
        <translation>%1 के लिए प्रश्न</translation>
    </message>
    <message>
        <source>Do this in time, or lose the move.</source>
        <translation>इसे समय रहते करें, नहीं तो चाल नहीं मिलेगी।</translation>
    </message>
    <message>
        <source>Show what counts</source>
        <translation>शर्त दिखाएँ</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n सेकंड</numerusform>
            <numerusform>%n सेकंड</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>घड़ी रोकें</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>घड़ी चलाएँ</translation>
    </message>
    <message>
        <source>On a clicker, forward means Done and back means Failed.</source>
        <translation>क्लिकर पर आगे का मतलब “हो गया” और पीछे का मतलब “नहीं हुआ” है।</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceBar</name>
    <message>
        <source>Each player’s chance to win</source>
        <translation>हर खिलाड़ी की जीत की संभावना</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceGraph</name>
    <message>
        <source>The more of its colour, the better a side’s chance to win. Pick any moment.</source>
        <translation>जिस पक्ष का रंग जितना ज़्यादा, उसकी जीत की संभावना उतनी ज़्यादा। कोई भी पल चुनें।</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassBook</name>
    <message>
        <source>The last class, %1, cannot be read, so this is a new one. %2</source>
        <translation>पिछली कक्षा, %1, पढ़ी नहीं जा सकती, इसलिए यह नई कक्षा है। %2</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassFiles</name>
    <message>
        <source>Delete this class for good?</source>
        <translation>यह कक्षा हमेशा के लिए मिटा दें?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>The class was not deleted</source>
        <translation>कक्षा मिटाई नहीं गई</translation>
    </message>
    <message>
        <source>That class cannot be opened</source>
        <translation>वह कक्षा खोली नहीं जा सकती</translation>
    </message>
    <message>
        <source>%1

The file is left as it is, in %2</source>
        <translation>%1

फ़ाइल %2 में जैसी थी, वैसी ही है</translation>
    </message>
    <message>
        <source>This class is not saved</source>
        <translation>यह कक्षा सहेजी नहीं गई है</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>बदलाव छोड़ दें</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>चिपकाने के लिए कुछ नहीं है</translation>
    </message>
    <message>
        <source>Copy the groups&apos; rows in your spreadsheet, and then press Paste.</source>
        <translation>अपनी स्प्रेडशीट में समूहों की पंक्तियाँ कॉपी करें, और फिर “चिपकाएँ” दबाएँ।</translation>
    </message>
    <message>
        <source>Those tallies cannot be read</source>
        <translation>वह गिनती पढ़ी नहीं जा सकती</translation>
    </message>
    <message>
        <source>Open a sheet of tallies</source>
        <translation>गिनती की शीट खोलें</translation>
    </message>
    <message>
        <source>Sheets saved as CSV</source>
        <translation>CSV में सहेजी शीटें</translation>
    </message>
    <message>
        <source>That sheet cannot be read</source>
        <translation>वह शीट पढ़ी नहीं जा सकती</translation>
    </message>
    <message>
        <source>Are these your tallies?</source>
        <translation>क्या यह आपकी गिनती है?</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>कक्षा में जोड़ें</translation>
    </message>
    <message>
        <source>The class is as it was before.</source>
        <translation>कक्षा पहले जैसी ही है।</translation>
    </message>
    <message>
        <source>Export the tallies</source>
        <translation>गिनती निर्यात करें</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>गिनती</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>चित्र निर्यात करें</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG चित्र</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassesDialog</name>
    <message>
        <source>That is too many. A class can have up to %1 children.</source>
        <translation>ये बहुत ज़्यादा हैं। कक्षा में %1 बच्चे तक हो सकते हैं।</translation>
    </message>
    <message>
        <source>%1 cannot be read. Open it to see why.</source>
        <translation>%1 को पढ़ा नहीं जा सकता। कारण देखने के लिए उसे खोलें।</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>दूसरी कक्षाएँ</translation>
    </message>
    <message>
        <source>There are no other classes yet.</source>
        <translation>अभी कोई दूसरी कक्षा नहीं है।</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomBar</name>
    <message>
        <source>Classroom</source>
        <translation>कक्षा</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomFeature</name>
    <message>
        <source>Classroom &amp;mode</source>
        <translation>कक्षा मोड</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>बाहर जाएँ</translation>
    </message>
    <message>
        <source>Show on scr&amp;een</source>
        <translation>इस स्क्रीन पर दिखाएँ</translation>
    </message>
    <message>
        <source>Game for two &amp;teams…</source>
        <translation>दो टीमों का खेल…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>टीमें</translation>
    </message>
    <message>
        <source>Show the step &amp;numbers</source>
        <translation>कदमों के नंबर दिखाएँ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>कदम</translation>
    </message>
    <message>
        <source>Show the s&amp;quares’ letters</source>
        <translation>खानों के अक्षर दिखाएँ</translation>
    </message>
    <message>
        <source>Show the &amp;risk</source>
        <translation>जोखिम दिखाएँ</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>जोखिम</translation>
    </message>
    <message>
        <source>Count the &amp;whole turn</source>
        <translation>पूरी बारी गिनें</translation>
    </message>
    <message>
        <source>&amp;Challenge before each move</source>
        <translation>हर चाल से पहले चुनौती</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>चुनौतियाँ</translation>
    </message>
    <message>
        <source>Re&amp;ad and write cards…</source>
        <translation>कार्ड पढ़ें और लिखें…</translation>
    </message>
    <message>
        <source>Use my &amp;own cards…</source>
        <translation>अपने कार्ड लें…</translation>
    </message>
    <message>
        <source>Paste m&amp;y own cards</source>
        <translation>अपने कार्ड चिपकाएँ</translation>
    </message>
    <message>
        <source>Use the stan&amp;dard cards</source>
        <translation>सामान्य कार्ड लें</translation>
    </message>
    <message>
        <source>Prepared pos&amp;itions</source>
        <translation>तैयार स्थितियाँ</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>स्थितियाँ</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>स्थिति बनाएँ</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>बनाएँ</translation>
    </message>
    <message>
        <source>Screen &amp;%1: %2 (%3 × %4)</source>
        <translation>स्क्रीन %1: %2 (%3 × %4)</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomPage</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>पाठ %1: %2</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>मानव अमदावाद</translation>
    </message>
    <message>
        <source>Teams walk on a board on the floor, for as many minutes as you have.</source>
        <translation>टीमें फ़र्श की बिसात पर चलती हैं, जितने मिनट आपके पास हों।</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>इसका पैक छापें…</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>कक्षा को नाम दें…</translation>
    </message>
    <message>
        <source>%1: change…</source>
        <translation>%1: बदलें…</translation>
    </message>
    <message>
        <source>Add the children’s names, and the game will call each one to throw.</source>
        <translation>बच्चों के नाम जोड़ें, तो खेल हर एक को फेंकने के लिए बुलाएगा।</translation>
    </message>
    <message numerus="yes">
        <source>This class has %n name(s).</source>
        <translation>
            <numerusform>इस कक्षा में %n नाम है।</numerusform>
            <numerusform>इस कक्षा में %n नाम हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a lesson.</source>
        <translation>कोई पाठ चुनें।</translation>
    </message>
    <message>
        <source>Go on from step %1: %2</source>
        <translation>चरण %1 से जारी रखें: %2</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s).</source>
        <translation>
            <numerusform>इसमें %n मिनट लगता है।</numerusform>
            <numerusform>इसमें %n मिनट लगते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the end of the lesson. Well done!</source>
        <translation>पाठ पूरा हुआ। शाबाश!</translation>
    </message>
</context>
<context>
    <name>vimanam::CompareStep</name>
    <message>
        <source>Hide</source>
        <translation>छिपाएँ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>दिखाएँ</translation>
    </message>
    <message numerus="yes">
        <source>These shells land mouth up %n time(s) in 100. Move the slider to bend them; the sticks stay as they are. With no mouths up, four shells move 8 and six move 12.</source>
        <translation>
            <numerusform>ये कौड़ियाँ 100 में से %n बार चित गिरती हैं। इनका झुकाव बदलने के लिए स्लाइडर खिसकाएँ; लंबे पासे वैसे ही रहेंगे। कोई चित न हो तो चार कौड़ियों से 8 और छह से 12 खाने चलते हैं।</numerusform>
            <numerusform>ये कौड़ियाँ 100 में से %n बार चित गिरती हैं। इनका झुकाव बदलने के लिए स्लाइडर खिसकाएँ; लंबे पासे वैसे ही रहेंगे। कोई चित न हो तो चार कौड़ियों से 8 और छह से 12 खाने चलते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Some families play with four shells, some with six, and some with two stick dice that each show 0, 1, 2 or 3.</source>
        <translation>कुछ परिवार चार कौड़ियों से खेलते हैं, कुछ छह से, और कुछ दो लंबे पासों से, जिनमें हर एक पर 0, 1, 2 या 3 आता है।</translation>
    </message>
    <message>
        <source>Which of them moves a piece furthest, on average?</source>
        <translation>औसतन इनमें से किससे गोटी सबसे दूर जाती है?</translation>
    </message>
    <message>
        <source>Compare and bend</source>
        <translation>तुलना और झुकाव</translation>
    </message>
    <message>
        <source>What if the dice change?</source>
        <translation>पासे बदल जाएँ तो?</translation>
    </message>
</context>
<context>
    <name>vimanam::ComputerStep</name>
    <message>
        <source>Throw 1</source>
        <translation>1 बार फेंकें</translation>
    </message>
    <message numerus="yes">
        <source>Throw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln बार फेंकें</numerusform>
            <numerusform>%Ln बार फेंकें</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose how many throws to make, and watch the bars.</source>
        <translation>चुनें कि कितने दाँव फेंकने हैं, और दंडों को देखें।</translation>
    </message>
    <message>
        <source>With few throws the bars jump about. Throw more.</source>
        <translation>दाँव कम हों तो दंड ऊपर-नीचे होते रहते हैं। और फेंकें।</translation>
    </message>
    <message>
        <source>The more throws there are, the less the shape changes.</source>
        <translation>दाँव जितने ज़्यादा होते हैं, आकार उतना कम बदलता है।</translation>
    </message>
    <message>
        <source>The computer throws pretend shells that are perfectly fair. They are never added to our real throws.</source>
        <translation>कंप्यूटर नकली कौड़ियाँ फेंकता है, जो पूरी तरह निष्पक्ष हैं। इनके दाँव हमारे असली दाँवों में कभी नहीं जुड़ते।</translation>
    </message>
    <message>
        <source>Computer throws</source>
        <translation>कंप्यूटर के दाँव</translation>
    </message>
    <message>
        <source>What if we throw far more?</source>
        <translation>बहुत ज़्यादा बार फेंकें तो?</translation>
    </message>
</context>
<context>
    <name>vimanam::ContestBox</name>
    <message>
        <source>How many games?</source>
        <translation>कितने खेल?</translation>
    </message>
</context>
<context>
    <name>vimanam::CornerSwitches</name>
    <message>
        <source>Table of throws</source>
        <translation>दाँवों की तालिका</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>स्विच</translation>
    </message>
</context>
<context>
    <name>vimanam::EditorPage</name>
    <message>
        <source>Seat %1</source>
        <translation>पक्ष %1</translation>
    </message>
    <message>
        <source>The gate of seat %1 is open</source>
        <translation>पक्ष %1 का फाटक खुला है</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>पक्ष %1: %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left to chance</source>
        <translation>किस्मत पर</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>कदम %1</translation>
    </message>
    <message>
        <source>Step %1, round %2</source>
        <translation>कदम %1, दौर %2</translation>
    </message>
    <message>
        <source>This piece never goes there. Pick a numbered square, or one of its own yards.</source>
        <translation>यह गोटी वहाँ कभी नहीं जाती। नंबर वाला कोई खाना चुनें, या इसका अपना घर या मंज़िल।</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>घर में</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>मंज़िल पर</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>%1 ने पकड़ा</translation>
    </message>
    <message>
        <source>Square %1, going out</source>
        <translation>खाना %1, लौटते हुए</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>खाना %1</translation>
    </message>
    <message>
        <source>This cannot happen.</source>
        <translation>ऐसा नहीं हो सकता।</translation>
    </message>
    <message>
        <source>Now pick the place for the ringed piece.</source>
        <translation>अब छल्ले वाली गोटी के लिए जगह चुनें।</translation>
    </message>
    <message>
        <source>The sides are past each other, so a truce will open every gate.</source>
        <translation>पक्ष एक-दूसरे से आगे निकल चुके हैं, इसलिए सुलह से सारे फाटक खुल जाएँगे।</translation>
    </message>
    <message>
        <source>Drag a piece, or pick it and then its place.</source>
        <translation>गोटी खींचकर ले जाएँ, या पहले गोटी और फिर उसकी जगह चुनें।</translation>
    </message>
</context>
<context>
    <name>vimanam::FairStep</name>
    <message>
        <source>Hide the answer</source>
        <translation>उत्तर छिपाएँ</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>उत्तर दिखाएँ</translation>
    </message>
    <message numerus="yes">
        <source>Each group should have %Ln throw(s), and one slip in typing can change the answer.</source>
        <translation>
            <numerusform>हर समूह का %Ln दाँव होना चाहिए, और लिखने की एक चूक से उत्तर बदल सकता है।</numerusform>
            <numerusform>हर समूह के %Ln दाँव होने चाहिए, और लिखने की एक चूक से उत्तर बदल सकता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair shell lands mouth up half of the time. But a real shell is not the same on both sides, so only our own throws can tell us.</source>
        <translation>निष्पक्ष कौड़ी आधी बार चित गिरती है। पर असली कौड़ी दोनों तरफ़ से एक जैसी नहीं होती, इसलिए सच हमारे अपने दाँव ही बता सकते हैं।</translation>
    </message>
    <message>
        <source>In every 100 landings, how many of ours were mouth up?</source>
        <translation>हमारी कौड़ियाँ हर 100 में से कितनी बार चित गिरीं?</translation>
    </message>
    <message>
        <source>We need some real throws first. Type them in the table.</source>
        <translation>पहले हमें कुछ असली दाँव चाहिए। उन्हें तालिका में लिखें।</translation>
    </message>
    <message>
        <source>Are they fair?</source>
        <translation>क्या ये निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>क्या हमारी कौड़ियाँ निष्पक्ष हैं?</translation>
    </message>
</context>
<context>
    <name>vimanam::FairnessDialog</name>
    <message numerus="yes">
        <source>A throw of %1 came up %n time(s).</source>
        <translation>
            <numerusform>%1 का दाँव %n बार आया।</numerusform>
            <numerusform>%1 का दाँव %n बार आया।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too soon to tell. Look again after %n throw(s).</source>
        <translation>
            <numerusform>अभी कुछ कहना जल्दबाज़ी होगी। %n दाँव के बाद फिर देखें।</numerusform>
            <numerusform>अभी कुछ कहना जल्दबाज़ी होगी। %n दाँवों के बाद फिर देखें।</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary. Fair throws often differ this much.</source>
        <translation>यह आम बात है। निष्पक्ष दाँवों में इतना फ़र्क अक्सर होता है।</translation>
    </message>
    <message>
        <source>This is unusual. Fair throws differ this much in fewer than 1 game in 20.</source>
        <translation>यह आम बात नहीं है। निष्पक्ष दाँवों में इतना फ़र्क 20 में से 1 से भी कम खेलों में होता है।</translation>
    </message>
    <message>
        <source>This is rare. Fair throws differ this much in fewer than 1 game in 100.</source>
        <translation>ऐसा बहुत कम होता है। निष्पक्ष दाँवों में इतना फ़र्क 100 में से 1 से भी कम खेलों में होता है।</translation>
    </message>
    <message numerus="yes">
        <source>%1 threw %n time(s).</source>
        <translation>
            <numerusform>%1 ने %n बार फेंका।</numerusform>
            <numerusform>%1 ने %n बार फेंका।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::FloorBanner</name>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>आखिरी दौर</translation>
    </message>
    <message>
        <source>End early</source>
        <translation>अभी खत्म करें</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>रैंकिंग</translation>
    </message>
</context>
<context>
    <name>vimanam::FloorDialog</name>
    <message>
        <source>No cards</source>
        <translation>कोई कार्ड नहीं</translation>
    </message>
    <message>
        <source>A card before every move</source>
        <translation>हर चाल से पहले एक कार्ड</translation>
    </message>
    <message>
        <source>One card for every %1 moves of a team</source>
        <translation>टीम की हर %1 चालों पर एक कार्ड</translation>
    </message>
    <message>
        <source>The name of team %1</source>
        <translation>टीम %1 का नाम</translation>
    </message>
</context>
<context>
    <name>vimanam::GameBreakDialog</name>
    <message>
        <source>Go on with the lesson</source>
        <translation>पाठ आगे बढ़ाएँ</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>पाठ में पीछे जाएँ</translation>
    </message>
</context>
<context>
    <name>vimanam::GamePage</name>
    <message>
        <source>The board</source>
        <translation>बिसात</translation>
    </message>
    <message>
        <source>Play it out now</source>
        <translation>अभी पूरा खेल दें</translation>
    </message>
</context>
<context>
    <name>vimanam::HeadStartEditor</name>
    <message>
        <source>Make it fair</source>
        <translation>बराबरी का बनाएँ</translation>
    </message>
    <message>
        <source>The gate is open</source>
        <translation>फाटक खुला है</translation>
    </message>
    <message>
        <source>The head start of player %1</source>
        <translation>खिलाड़ी %1 की शुरुआती बढ़त</translation>
    </message>
    <message>
        <source>The gate of player %1 is open</source>
        <translation>खिलाड़ी %1 का फाटक खुला है</translation>
    </message>
    <message>
        <source>They are too close for a head start to make it fairer.</source>
        <translation>दोनों में इतना कम फ़र्क है कि शुरुआती बढ़त से खेल और बराबरी का नहीं होगा।</translation>
    </message>
    <message>
        <source>If both play very well, the chances are %2 for %1 and %4 for %3.</source>
        <translation>दोनों बहुत अच्छा खेलें तो %1 की संभावना %2 है और %3 की %4.</translation>
    </message>
    <message>
        <source>Once two people have played under their names, we can suggest a fair start.</source>
        <translation>जब दो लोग अपने नाम से खेल चुके हों, तब हम बराबरी की शुरुआत सुझा सकते हैं।</translation>
    </message>
    <message>
        <source>With this start, we guess the chances are %2 for %1 and %4 for %3.</source>
        <translation>इस शुरुआत से हमारा अनुमान है कि %1 की संभावना %2 है और %3 की %4.</translation>
    </message>
    <message>
        <source>Every coin is at home</source>
        <translation>सारी गोटियाँ घर में हैं</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %n coin(s) in</source>
        <translation>
            <numerusform>शुरू में %n गोटी अंदर</numerusform>
            <numerusform>शुरू में %n गोटियाँ अंदर</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::HelpFeature</name>
    <message>
        <source>&amp;How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>कुंजियाँ</translation>
    </message>
    <message>
        <source>&amp;Your results</source>
        <translation>आपके नतीजे</translation>
    </message>
    <message>
        <source>&amp;Where the game comes from</source>
        <translation>खेल कहाँ से आया</translation>
    </message>
    <message>
        <source>Lesson plans for &amp;teachers</source>
        <translation>शिक्षकों के लिए पाठ योजनाएँ</translation>
    </message>
    <message>
        <source>&amp;About Vimanam</source>
        <translation>विमानम के बारे में</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 कैसे खेलें</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>पाठ से सीखें</translation>
    </message>
</context>
<context>
    <name>vimanam::LabFeature</name>
    <message>
        <source>Shell &amp;lab</source>
        <translation>कौड़ी प्रयोगशाला</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>खेल पर लौटें</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>पहली स्क्रीन</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Play with our shells?</source>
        <translation>हमारी कौड़ियों से खेलें?</translation>
    </message>
    <message numerus="yes">
        <source>In a new game of %1, each shell will land mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>%1 के नए खेल में हर कौड़ी 100 में से %n बार चित गिरेगी।</numerusform>
            <numerusform>%1 के नए खेल में हर कौड़ी 100 में से %n बार चित गिरेगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>That is as far as the game can bend them.</source>
        <translation>खेल इनका झुकाव इससे ज़्यादा नहीं बदल सकता।</translation>
    </message>
    <message>
        <source>The game that you were playing is kept in Past games.</source>
        <translation>जो खेल आप खेल रहे थे, वह “पिछले खेल” में रखा है।</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>खेल शुरू करें</translation>
    </message>
</context>
<context>
    <name>vimanam::LabPage</name>
    <message>
        <source>This chart as a &amp;picture…</source>
        <translation>यह चार्ट, चित्र के रूप में…</translation>
    </message>
    <message>
        <source>Our &amp;tallies as a CSV…</source>
        <translation>हमारी गिनती, CSV के रूप में…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>कक्षा को नाम दें…</translation>
    </message>
</context>
<context>
    <name>vimanam::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>सीखें</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonPage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1 सीखें</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>भाग %1 / %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>दिखाएँ</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>बारी छोड़ें</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>चलें</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>फेंकें</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Pick a piece in a green ring, or press its number.</source>
        <translation>हरे छल्ले वाली कोई गोटी चुनें, या उसका नंबर दबाएँ।</translation>
    </message>
    <message>
        <source>Now make the move with the dotted path.</source>
        <translation>अब बिंदियों वाले रास्ते की चाल चलें।</translation>
    </message>
    <message>
        <source>Pick the piece in the green ring, or press the 1 key.</source>
        <translation>हरे छल्ले वाली गोटी चुनें, या 1 की कुंजी दबाएँ।</translation>
    </message>
    <message>
        <source>Press %1, or the space bar.</source>
        <translation>“%1” या स्पेस बार दबाएँ।</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>थोड़ी चूक हो गई।</translation>
    </message>
    <message>
        <source>In this lesson, move the piece in the green ring.</source>
        <translation>इस पाठ में हरे छल्ले वाली गोटी चलें।</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonStrip</name>
    <message>
        <source>The lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>बाहर जाएँ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>चरण %1 / %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>%n मिनट बाकी</numerusform>
            <numerusform>%n मिनट बाकी</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
</context>
<context>
    <name>vimanam::LevelOffer</name>
    <message>
        <source>Play %1</source>
        <translation>%1 से खेलें</translation>
    </message>
</context>
<context>
    <name>vimanam::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>बाहर निकलें</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>पूरी स्क्रीन</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>बिना सहेजे बाहर निकलें?</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes are lost.</source>
        <translation>अभी बाहर निकलने पर हाल के बदलाव खो जाएँगे।</translation>
    </message>
    <message>
        <source>Games and classes are kept in %1</source>
        <translation>खेल और कक्षाएँ %1 में रखी जाती हैं</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>फिर भी निकलें</translation>
    </message>
</context>
<context>
    <name>vimanam::MovePicker</name>
    <message>
        <source>Throw first. Then you can move.</source>
        <translation>पहले फेंकें। फिर आप चल सकते हैं।</translation>
    </message>
    <message>
        <source>Now pick the square that it should go to.</source>
        <translation>अब वह खाना चुनें जहाँ इसे जाना है।</translation>
    </message>
    <message>
        <source>More than one piece can go there. Pick the piece.</source>
        <translation>वहाँ एक से ज़्यादा गोटियाँ जा सकती हैं। गोटी चुनें।</translation>
    </message>
    <message>
        <source>You have already thrown. Pick a move, or press its number.</source>
        <translation>आप फेंक चुके हैं। कोई चाल चुनें, या उसका नंबर दबाएँ।</translation>
    </message>
</context>
<context>
    <name>vimanam::NewGameDialog</name>
    <message>
        <source>Roll a die</source>
        <translation>पासा फेंकें</translation>
    </message>
</context>
<context>
    <name>vimanam::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>आगे खेलें</translation>
    </message>
</context>
<context>
    <name>vimanam::OtherClassesDialog</name>
    <message>
        <source>No other class has thrown as many shells as ours yet.</source>
        <translation>अभी तक किसी दूसरी कक्षा ने उतनी कौड़ियों से दाँव नहीं फेंके जितनी से हमने।</translation>
    </message>
    <message>
        <source>Tick the classes to show. Only the chart changes, and every class keeps its own throws.</source>
        <translation>जो कक्षाएँ दिखानी हैं, उन पर टिक लगाएँ। सिर्फ़ चार्ट बदलेगा, और हर कक्षा के दाँव उसी के रहेंगे।</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesDialog</name>
    <message>
        <source>Delete this game for good?</source>
        <translation>यह खेल हमेशा के लिए मिटा दें?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>खेल मिटाया नहीं गया</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesModel</name>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>a date</comment>
        <translation>d MMMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>vimanam::Picture</name>
    <message>
        <source>A picture of a throw</source>
        <translation>एक दाँव का चित्र</translation>
    </message>
    <message>
        <source>A picture of such a move</source>
        <translation>ऐसी चाल का चित्र</translation>
    </message>
    <message>
        <source>A picture of the board</source>
        <translation>बिसात का चित्र</translation>
    </message>
</context>
<context>
    <name>vimanam::PlayFeature</name>
    <message>
        <source>&amp;Throw</source>
        <translation>फेंकें</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>फिर करें</translation>
    </message>
    <message>
        <source>&amp;Correct the last real throw</source>
        <translation>पिछला असली दाँव सुधारें</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>&amp;Let the computer take over</source>
        <translation>आगे कंप्यूटर को खेलने दें</translation>
    </message>
    <message>
        <source>Re&amp;sign…</source>
        <translation>हार मानें…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>फिर सोचें</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>दिखाएँ</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>आगे खेलें</translation>
    </message>
    <message>
        <source>Look one throw &amp;back</source>
        <translation>एक दाँव पीछे देखें</translation>
    </message>
    <message>
        <source>Look one throw &amp;forward</source>
        <translation>एक दाँव आगे देखें</translation>
    </message>
    <message>
        <source>Look at the s&amp;tart</source>
        <translation>शुरुआत देखें</translation>
    </message>
    <message>
        <source>Come back to &amp;now</source>
        <translation>चालू खेल पर लौटें</translation>
    </message>
    <message>
        <source>Play a copy of the game from here</source>
        <translation>यहाँ से खेल की एक कॉपी खेलें</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>फिर खेलें</translation>
    </message>
    <message>
        <source>Change the p&amp;layers…</source>
        <translation>खिलाड़ी बदलें…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>ऐसे सहेजें…</translation>
    </message>
    <message>
        <source>Rea&amp;d out the board</source>
        <translation>बिसात पढ़कर सुनाएँ</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>क्या कौड़ियाँ निष्पक्ष हैं?</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>अगला खेल</translation>
    </message>
    <message>
        <source>Does %1 give up?</source>
        <translation>क्या %1 को हार माननी है?</translation>
    </message>
    <message>
        <source>The game ends now, and %1 wins.</source>
        <translation>खेल अभी खत्म हो जाएगा, और %1 की जीत होगी।</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>हार मानें</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>खेल सहेजें</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>खेल %1</translation>
    </message>
    <message>
        <source>The board in words</source>
        <translation>बिसात, शब्दों में</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionKeeper</name>
    <message>
        <source>Print &amp;worksheets…</source>
        <translation>वर्कशीट छापें…</translation>
    </message>
    <message>
        <source>&amp;Change this position</source>
        <translation>यह स्थिति बदलें</translation>
    </message>
    <message>
        <source>&amp;Save this position as a file…</source>
        <translation>यह स्थिति फ़ाइल में सहेजें…</translation>
    </message>
    <message>
        <source>&amp;Add a position from a file…</source>
        <translation>फ़ाइल से स्थिति जोड़ें…</translation>
    </message>
    <message>
        <source>&amp;Delete this position…</source>
        <translation>यह स्थिति मिटाएँ…</translation>
    </message>
    <message>
        <source>A position is missing from the list</source>
        <translation>सूची से एक स्थिति गायब है</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>कुछ नहीं सहेजा गया</translation>
    </message>
    <message>
        <source>Add a position from a file</source>
        <translation>फ़ाइल से स्थिति जोड़ें</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>वह फ़ाइल खोली नहीं जा सकती</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>स्थिति सहेजें</translation>
    </message>
    <message>
        <source>The position is saved</source>
        <translation>स्थिति सहेज ली गई</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>यह स्थिति हमेशा के लिए मिटा दें?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>The position was not deleted</source>
        <translation>स्थिति मिटाई नहीं गई</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>स्थिति %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionsPage</name>
    <message>
        <source>Hide the answer</source>
        <translation>उत्तर छिपाएँ</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>उत्तर दिखाएँ</translation>
    </message>
</context>
<context>
    <name>vimanam::Practice</name>
    <message>
        <source>Your practice is not saved until this file is mended or removed: %1</source>
        <translation>जब तक यह फ़ाइल सुधारी या हटाई नहीं जाती, आपका अभ्यास सहेजा नहीं जाएगा: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PractiseFeature</name>
    <message>
        <source>Pra&amp;ctise</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Your practice cannot be read</source>
        <translation>आपका अभ्यास पढ़ा नहीं जा सकता</translation>
    </message>
</context>
<context>
    <name>vimanam::PractisePage</name>
    <message>
        <source>My own mistakes</source>
        <translation>मेरी अपनी गलतियाँ</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>मिली-जुली पहेलियाँ</translation>
    </message>
    <message>
        <source>Making a cut</source>
        <translation>गोटी काटना</translation>
    </message>
    <message>
        <source>Bringing coins in</source>
        <translation>गोटियाँ अंदर लाना</translation>
    </message>
    <message>
        <source>Staying safe</source>
        <translation>सुरक्षित रहना</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>शिकार करना</translation>
    </message>
    <message>
        <source>Waiting for the gate</source>
        <translation>फाटक का इंतज़ार</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>दौड़ पूरी करना</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>फिर आज़माएँ</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>समीक्षा पर लौटें</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>एक और दौर</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Your games are being looked through…</source>
        <translation>आपके खेल जाँचे जा रहे हैं…</translation>
    </message>
    <message>
        <source>You found %1 of %2 at the first try.</source>
        <translation>पहली ही कोशिश में आपके सही उत्तर: %2 में से %1.</translation>
    </message>
    <message>
        <source>Well done! Play another round, or pick something else above.</source>
        <translation>शाबाश! एक और दौर खेलें, या ऊपर से कुछ और चुनें।</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next round.</source>
        <translation>जिनमें आपसे चूक हुई, वे अगले दौर में फिर आएँगी।</translation>
    </message>
    <message>
        <source>You missed this one. Here it is again.</source>
        <translation>इसमें आपसे चूक हुई थी। इसे फिर आज़माएँ।</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>स्थिति %1 / %2</translation>
    </message>
    <message>
        <source>You are %1, and you threw %2. Which move is best?</source>
        <translation>आपका पक्ष %1 है, और आपका %2 आया है। कौन-सी चाल सबसे अच्छी है?</translation>
    </message>
    <message>
        <source>Your games have no new mistakes to practise, so here are puzzles.</source>
        <translation>आपके खेलों में अभ्यास के लिए कोई नई गलती नहीं है, इसलिए ये पहेलियाँ हल करें।</translation>
    </message>
    <message>
        <source>Pick a move on the board or below, or press its number.</source>
        <translation>बिसात पर या नीचे कोई चाल चुनें, या उसका नंबर दबाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Not quite. Move %1 gives up %n point(s) of your chance to win.</source>
        <translation>
            <numerusform>थोड़ी चूक हो गई। चाल %1 से आपकी जीत की संभावना %n अंक घटती है।</numerusform>
            <numerusform>थोड़ी चूक हो गई। चाल %1 से आपकी जीत की संभावना %n अंक घटती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you found it!</source>
        <translation>हाँ, आपने खोज लिया!</translation>
    </message>
    <message>
        <source>Move %1 is good enough.</source>
        <translation>चाल %1 भी ठीक है।</translation>
    </message>
    <message>
        <source>Pick one of the numbered moves.</source>
        <translation>नंबर वाली चालों में से एक चुनें।</translation>
    </message>
</context>
<context>
    <name>vimanam::PredictStep</name>
    <message>
        <source>Hands up for %1</source>
        <translation>%1 के लिए उठे हाथ</translation>
    </message>
    <message>
        <source>One more hand for %1</source>
        <translation>%1 के लिए एक हाथ और</translation>
    </message>
    <message>
        <source>One hand fewer for %1</source>
        <translation>%1 के लिए एक हाथ कम</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>अनुमान</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>कौन-सा दाँव सबसे ज़्यादा आता है?</translation>
    </message>
</context>
<context>
    <name>vimanam::PreferencesFeature</name>
    <message>
        <source>&amp;Speed</source>
        <translation>गति</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>तुरंत</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>रंग</translation>
    </message>
    <message>
        <source>&amp;Cloth</source>
        <translation>कपड़ा</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>गहरा</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>प्रोजेक्टर</translation>
    </message>
    <message>
        <source>&amp;Mark the moves on the board</source>
        <translation>बिसात पर चालों के निशान दिखाएँ</translation>
    </message>
    <message>
        <source>Show &amp;arrows on the route</source>
        <translation>रास्ते पर तीर दिखाएँ</translation>
    </message>
    <message>
        <source>Show the chances to &amp;win</source>
        <translation>जीत की संभावनाएँ दिखाएँ</translation>
    </message>
    <message>
        <source>Show the table of t&amp;hrows</source>
        <translation>दाँवों की तालिका दिखाएँ</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>आवाज़ें बजाएँ</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>बड़े अक्षर</translation>
    </message>
    <message>
        <source>Less mot&amp;ion</source>
        <translation>कम हलचल</translation>
    </message>
    <message>
        <source>Throw &amp;for me</source>
        <translation>मेरी ओर से फेंकें</translation>
    </message>
    <message>
        <source>&amp;Move for me when there is no choice</source>
        <translation>एक ही चाल हो तो मेरी ओर से चलें</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>भाषा…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>सेटिंग…</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintDialog</name>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>लेटर</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>रंगीन</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>काला-सफ़ेद</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>A board with pieces</source>
        <translation>बिसात और गोटियाँ</translation>
    </message>
    <message>
        <source>A tally sheet</source>
        <translation>गिनती शीट</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>वर्कशीट</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>वर्कशीट के उत्तर</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>मानव अमदावाद</translation>
    </message>
    <message>
        <source>The pack for lesson %1</source>
        <translation>पाठ %1 का पैक</translation>
    </message>
    <message>
        <source>Tick the positions to print. Their answers are a separate choice under Print.</source>
        <translation>जो स्थितियाँ छापनी हैं, उन पर टिक लगाएँ। उनके उत्तर “छापें” में अलग विकल्प हैं।</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>पेज %1 / %2</translation>
    </message>
    <message>
        <source>Save as a PDF</source>
        <translation>PDF में सहेजें</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF दस्तावेज़</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>इस कंप्यूटर में कोई प्रिंटर नहीं है</translation>
    </message>
    <message>
        <source>Save the page as a PDF, and print it on a computer that has one.</source>
        <translation>पेज को PDF में सहेजें, और प्रिंटर वाले किसी कंप्यूटर पर छापें।</translation>
    </message>
    <message>
        <source>We asked for it to be printed. If nothing comes out, save a PDF.</source>
        <translation>हमने इसे छपने के लिए भेज दिया है। कुछ न निकले तो PDF सहेजें।</translation>
    </message>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>यह छप नहीं सका। PDF सहेजकर देखें।</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintFeature</name>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>छापें या PDF में सहेजें…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture of the board</source>
        <translation>बिसात का चित्र सहेजें</translation>
    </message>
    <message>
        <source>As &amp;PNG, for slides and documents…</source>
        <translation>PNG में, स्लाइडों और दस्तावेज़ों के लिए…</translation>
    </message>
    <message>
        <source>As &amp;SVG, sharp at any size…</source>
        <translation>SVG में, हर आकार में साफ़…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG चित्र</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG रेखाचित्र</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>चित्र सहेज लिया गया</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>बिसात का चित्र सहेजें</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>स्थिति</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionDialog</name>
    <message>
        <source>Call the sides %1. The board will show the step numbers of %2.</source>
        <translation>पक्षों को %1 कहें। बिसात पर %2 के कदमों के नंबर दिखेंगे।</translation>
    </message>
    <message>
        <source>This is the exact risk from the next throw. %1</source>
        <translation>यह अगले दाँव का सटीक जोखिम है। %1</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>पहले यहाँ कुछ लिखें।</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionView</name>
    <message>
        <source>The question</source>
        <translation>प्रश्न</translation>
    </message>
</context>
<context>
    <name>vimanam::RankingDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n कदम</numerusform>
            <numerusform>%n कदम</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 की जीत!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 की साझा जीत!</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewFeature</name>
    <message>
        <source>&amp;Review the game</source>
        <translation>खेल की समीक्षा करें</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewPanel</name>
    <message>
        <source>Every move is being weighed…</source>
        <translation>हर चाल परखी जा रही है…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>अंकों में</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>किस्मत</translation>
    </message>
    <message>
        <source>Weak moves</source>
        <translation>कमज़ोर चालें</translation>
    </message>
    <message>
        <source>%1, throw %2: %3</source>
        <translation>%1, दाँव %2: %3</translation>
    </message>
    <message>
        <source>Nobody made a big mistake.</source>
        <translation>किसी ने कोई बड़ी गलती नहीं की।</translation>
    </message>
    <message>
        <source>These moves mattered most.</source>
        <translation>इन चालों का असर सबसे ज़्यादा रहा।</translation>
    </message>
    <message>
        <source>Pick any moment on the graph to see the board then.</source>
        <translation>ग्राफ़ पर कोई भी पल चुनकर उस समय की बिसात देखें।</translation>
    </message>
    <message>
        <source>Pick one below, or any moment on the graph.</source>
        <translation>नीचे से कोई एक चुनें, या ग्राफ़ पर कोई भी पल।</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win.</source>
        <translation>एक अंक यानी जीत की 100 में से 1 संभावना।</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 was %n point(s) better.</source>
        <translation>
            <numerusform>चाल %2 इससे %n अंक बेहतर थी।</numerusform>
            <numerusform>चाल %2 इससे %n अंक बेहतर थी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 was played, and gave up %n point(s). Can you find a better move?</source>
        <translation>
            <numerusform>चाल %1 चुनी गई थी, और उससे %n अंक का नुकसान हुआ। क्या आप बेहतर चाल खोज सकते हैं?</numerusform>
            <numerusform>चाल %1 चुनी गई थी, और उससे %n अंकों का नुकसान हुआ। क्या आप बेहतर चाल खोज सकते हैं?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is throw %1.</source>
        <translation>यह दाँव नंबर %1 है।</translation>
    </message>
    <message>
        <source>The chance of %1 was %2.</source>
        <translation>%1 की संभावना %2 थी।</translation>
    </message>
</context>
<context>
    <name>vimanam::RiskPanel</name>
    <message>
        <source>Risk with extra throws</source>
        <translation>अतिरिक्त दाँवों समेत जोखिम</translation>
    </message>
    <message>
        <source>Risk from one throw</source>
        <translation>एक दाँव का जोखिम</translation>
    </message>
    <message>
        <source>Counting the ways…</source>
        <translation>तरीके गिने जा रहे हैं…</translation>
    </message>
    <message>
        <source>No piece of this side is in danger.</source>
        <translation>इस पक्ष की कोई गोटी खतरे में नहीं है।</translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>कोई गोटी खतरे में नहीं है।</translation>
    </message>
</context>
<context>
    <name>vimanam::Saver</name>
    <message>
        <source>your game</source>
        <translation>आपका खेल</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n खेल</numerusform>
            <numerusform>%n खेल</numerusform>
        </translation>
    </message>
    <message>
        <source>your class</source>
        <translation>आपकी कक्षा</translation>
    </message>
    <message>
        <source>your results</source>
        <translation>आपके नतीजे</translation>
    </message>
    <message>
        <source>your settings</source>
        <translation>आपकी सेटिंग</translation>
    </message>
    <message>
        <source>We could not save %1.</source>
        <translation>हम %1 सहेज नहीं सके।</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatCard</name>
    <message>
        <source>Change who plays.</source>
        <translation>खिलाड़ी बदलें।</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatEditor</name>
    <message>
        <source>The colour of player %1</source>
        <translation>खिलाड़ी %1 का रंग</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>खिलाड़ी %1 का नाम</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>खिलाड़ी %1 की जगह कौन खेले</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>कंप्यूटर: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::Settings</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>यह फ़ाइल किसी दूसरी विंडो में इस्तेमाल हो रही है।</translation>
    </message>
    <message>
        <source>The computer’s folder for temporary files cannot be used.</source>
        <translation>कंप्यूटर का अस्थायी फ़ाइलों वाला फ़ोल्डर इस्तेमाल नहीं हो सकता।</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetDialog</name>
    <message>
        <source>Look at the marks, and change any that are wrong.</source>
        <translation>निशान देखें, और जो गलत हों उन्हें बदलें।</translation>
    </message>
    <message>
        <source>The marks are right</source>
        <translation>निशान सही हैं</translation>
    </message>
    <message>
        <source>If it was another number, change it below.</source>
        <translation>संख्या कुछ और थी तो उसे नीचे बदलें।</translation>
    </message>
    <message numerus="yes">
        <source>It was %n shell(s)</source>
        <translation>
            <numerusform>%n कौड़ी थी</numerusform>
            <numerusform>%n कौड़ियाँ थीं</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a card</source>
        <translation>यह कार्ड है</translation>
    </message>
    <message>
        <source>It is a group</source>
        <translation>यह समूह है</translation>
    </message>
    <message>
        <source>Leave it out, or cancel and mend the sheet.</source>
        <translation>इसे छोड़ दें, या रद्द करके शीट सुधारें।</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetModel</name>
    <message>
        <source>Left out</source>
        <translation>छोड़ा गया</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>शीर्षक</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>कार्ड</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>गिना गया</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 चित</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>कुल</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>एक दाँव</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>कितनी बार</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>प्रकार</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>प्रश्न</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>विकल्प</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>सेकंड</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetTable</name>
    <message>
        <source>Mark &amp;row %1 as</source>
        <translation>पंक्ति %1 का निशान</translation>
    </message>
    <message>
        <source>Mark &amp;column %1 as</source>
        <translation>कॉलम %1 का निशान</translation>
    </message>
    <message>
        <source>This and the next ones</source>
        <translation>यह और इसके बाद वाले</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths up</source>
        <translation>0, 1, 2… चित</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths down</source>
        <translation>0, 1, 2… पट</translation>
    </message>
    <message>
        <source>Squares moved: 1, 2, 3… and last no mouths up</source>
        <translation>चले गए खाने: 1, 2, 3… और आखिर में कोई चित नहीं</translation>
    </message>
    <message>
        <source>One throw each</source>
        <translation>हर एक में एक दाँव</translation>
    </message>
</context>
<context>
    <name>vimanam::SidePanel</name>
    <message numerus="yes">
        <source>The sun sets in %n turn(s).</source>
        <translation>
            <numerusform>सूरज %n बारी में डूबेगा।</numerusform>
            <numerusform>सूरज %n बारियों में डूबेगा।</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun has set.</source>
        <translation>सूरज डूब गया।</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>जीत: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::SlidePage</name>
    <message>
        <source>Time is up!</source>
        <translation>समय खत्म!</translation>
    </message>
</context>
<context>
    <name>vimanam::StartFeature</name>
    <message>
        <source>&amp;New game…</source>
        <translation>नया खेल…</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>पिछले खेल…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>पहली स्क्रीन</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>खेल खोलें</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>वह फ़ाइल खोली नहीं जा सकती</translation>
    </message>
</context>
<context>
    <name>vimanam::StartPage</name>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>सबसे अच्छी चाल खोजें</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
</context>
<context>
    <name>vimanam::SummaryDialog</name>
    <message>
        <source>Place</source>
        <translation>स्थान</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ने हार मान ली।</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n throw(s).</source>
        <translation>
            <numerusform>खेल में %n दाँव लगा।</numerusform>
            <numerusform>खेल में %n दाँव लगे।</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo was never used.</source>
        <translation>“वापस लें” का इस्तेमाल कभी नहीं हुआ।</translation>
    </message>
    <message numerus="yes">
        <source>Undo was used %n time(s).</source>
        <translation>
            <numerusform>“वापस लें” का इस्तेमाल %n बार हुआ।</numerusform>
            <numerusform>“वापस लें” का इस्तेमाल %n बार हुआ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>अगला खेल</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyModel</name>
    <message>
        <source>Group %1</source>
        <translation>समूह %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>कुल</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 चित</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyTable</name>
    <message>
        <source>Type a number here. The name goes in the first column.</source>
        <translation>यहाँ संख्या लिखें। नाम पहले कॉलम में आता है।</translation>
    </message>
</context>
<context>
    <name>vimanam::TeachFeature</name>
    <message>
        <source>Le&amp;ssons and Human Amdavad</source>
        <translation>पाठ और मानव अमदावाद</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>वह फ़ाइल खोली नहीं जा सकती</translation>
    </message>
</context>
<context>
    <name>vimanam::TeamEditor</name>
    <message>
        <source>Team members</source>
        <translation>टीम के सदस्य</translation>
    </message>
    <message>
        <source>The members of team %1</source>
        <translation>टीम %1 के सदस्य</translation>
    </message>
    <message>
        <source>Type names with commas between. They throw in turn.</source>
        <translation>बीच में कॉमा लगाकर नाम लिखें। वे बारी-बारी फेंकेंगे।</translation>
    </message>
    <message>
        <source>This team did not all fit in the box. It now has only the names that you see here.</source>
        <translation>पूरी टीम इस बॉक्स में नहीं आई। अब इसमें सिर्फ़ वही नाम हैं जो यहाँ दिख रहे हैं।</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowStrip</name>
    <message>
        <source>What each throw does</source>
        <translation>किस दाँव से क्या होता है</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>%1 आने पर: %2</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>फिर फेंकें</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>short for Throw again</comment>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>चलें</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowsStep</name>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 से %1 तक की संख्या लिखें।</translation>
    </message>
    <message>
        <source>Our class alone</source>
        <translation>सिर्फ़ हमारी कक्षा</translation>
    </message>
    <message>
        <source>With other classes</source>
        <translation>दूसरी कक्षाओं के साथ</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>%1 के बगल में</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>हमारे दाँव</translation>
    </message>
    <message>
        <source>What did we throw?</source>
        <translation>हमारे क्या दाँव आए?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStep</name>
    <message>
        <source>All the columns</source>
        <translation>सभी कॉलम</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>तरीके गिनें</translation>
    </message>
    <message>
        <source>In how many ways can the shells land with %1?</source>
        <translation>कौड़ियाँ कितने तरीकों से गिर सकती हैं कि %1 हों?</translation>
    </message>
    <message>
        <source>There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4.</source>
        <translation>कुल %3 तरीके हैं। निष्पक्ष कौड़ियों से %1 की संभावना %3 में से %2, यानी %4 है।</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>छिपाएँ</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>सब दिखाएँ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n way(s)</source>
        <translation>
            <numerusform>%1: %n तरीका</numerusform>
            <numerusform>%1: %n तरीके</numerusform>
        </translation>
    </message>
    <message>
        <source>How many ways are there?</source>
        <translation>कितने तरीके हैं?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStrip</name>
    <message>
        <source>Throw</source>
        <comment>a noun</comment>
        <extracomment>Over the values of the throws. Keep it short.</extracomment>
        <translation>दाँव</translation>
    </message>
    <message>
        <source>Ways in %1</source>
        <translation>%1 में से तरीके</translation>
    </message>
    <message>
        <source>In 100</source>
        <translation>100 में से</translation>
    </message>
    <message>
        <source>The ways of each throw</source>
        <translation>हर दाँव के तरीके</translation>
    </message>
</context>
</TS>
