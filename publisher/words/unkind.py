"""Lists words that are not obscene, but that nobody wants a child to find by chance.

They are insults, and words of sex and the body, of drugs, and of death and violence. The lists are
model-made. A word that holds a listed one, as KILLER does, need not be listed itself.
"""

UNKIND = {
    "en": """
        douche idiot moron stupid dumb loser ugly fatso fatty freak dork jerk twit imbecile cretin
        scum skank slag sissy pansy midget cripple psycho lame hate queer lesbo gay gypsy gyp honky
        injun squaw coolie kraut wetback redskin slave minge feck frig bloody shutup hell satan
        naked horny randy kink lust pimp harlot hussy floozy perv molest fondle virgin condom erect
        sperm testis testicle scrotum breast nips crotch groin fanny willy pecker dong knob booty
        bum fart poop poo pee puke snot urine feces faeces tampon herpes aids hump bonk
        drug dope weed meth heroin cocaine opium stoned junkie bong spliff vape cigar booze drunk
        vodka beer lsd
        die dead death dying kill murder slay stab shoot gun rifle pistol bomb noose lynch hang
        corpse suicide torture abuse behead strangle maim gore blood terror isis jihad hitler klan
    """,
    "de": """
        idiot depp trottel doof dumm blöd bloed hässlich fett fettsack tussi zicke sau penner opfer
        krüppel spacko schwul lesbe hass kanacke polacke luder satan hölle
        geil busen brüste scheide schwanz sack puff bordell kondom erotik pups furz kotze pipi popo
        kot urin rotz
        droge kiffe koks kokain heroin hasch suff saufen schnaps wodka bier
        tod tot töte mord leiche sterben stirb folter waffe pistole bombe krieg blut galgen henker
        heil nsdap
    """,
    "es": """
        tonto tonta bobo boba imbecil estupido estupida feo fea gordo gorda tarado memo lerdo
        subnormal retrasado mongolo capullo mamon boludo pelotudo bollera marimacho negrata perra
        guarra guarro golfa odio satan
        ano chocho picha pito nalga desnudo desnuda condon violar coger chinga paja pedo moco vomito
        droga porro cocaina heroina opio borracho vodka
        matar mata muerte muerto muerta morir muere asesin cadaver suicid tortura pistola bomba
        guerra sangre horca
    """,
    "fr": """
        idiot debile cretin abruti imbecile stupide moche laid nul gogol mongol bouffon batard garce
        petasse catin tapette tarlouze bicot raton haine satan
        sein fesse nichon teton vagin verge sperme capote viol branle prout crotte vomi urine
        drogue beuh came cocaine heroine opium ivre vodka biere
        mort meurs mourir tue tuer meurtre cadavre suicide torture pendu fusil bombe guerre sang
    """,
    "zh": """
        傻瓜 傻子 蠢货 蠢猪 弱智 智障 脑残 废物 混蛋 滚蛋 王八 丑八怪 肥猪 变态 畜生 人渣
        裸体 色狼 大便 小便 放屁 毒品 吸毒 大麻 鸦片 冰毒 海洛因
        去死 该死 找死 死人 死亡 打死 杀人 杀死 自杀 上吊 跳楼 尸体 枪毙 炸弹
    """,
}
