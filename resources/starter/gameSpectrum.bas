10 REM A starter game, written by Filma and yours to change.
20 {{tick}}: GO TO 100: REM The loop comes early, where BASIC finds it soonest.
30 REM --- FN t moves and draws everything. Then a is the shot or the hero, if it has hit something.
40 LET a=FN t(): IF a=255 THEN GO TO 40
50 LET r=FN h(FN c(a)): LET alive=alive-1
60 IF a=shot THEN LET r=FN h(shot): LET score=score+10
70 IF a=hero THEN LET lives=lives-1: GO SUB 260
80 LET r=FN d(): GO SUB 280: IF lives=0 THEN GO TO 220
85 IF alive=0 THEN GO TO 180
90 GO TO 40
100 REM --- The start. Steer with Q A O P or a joystick. Space fires.
110 CLEAR {{address}}-1: LET engine={{address}}: LOAD "engine" CODE engine
120 LET enemies={{enemies}}: LET shot=enemies: LET hero=shot+1: REM Each has a slot. Enemies come first.
130 REM --- A new game
140 LET score=0: LET lives=3: LET r=FN s({{scene}},{{across}},{{down}}): GO SUB 280
150 LET r=FN b(shot,{{shot_dx}},0,{{shot_sprite}},hero)+FN a(shot,{{shot_animation}},{{shot_pause}})
160 GO SUB 260: LET r=FN j(hero,{{hero_dx}},{{hero_dy}})+FN a(hero,{{hero_animation}},{{hero_pause}})
170 REM --- A new wave
180 RESTORE: LET alive=enemies
190 FOR i=0 TO enemies-1: READ s,x,y,dx,dy,n,p: LET r=FN p(i,s,x,y)+FN m(i,dx,dy,0)+FN a(i,n,p): NEXT i
200 GO TO 40
210 REM --- The end. A key starts another game.
220 PRINT AT 0,11; PAPER 0; INK 7;"THE END": FOR i=1 TO 200: NEXT i
230 IF INKEY$="" THEN GO TO 230
240 GO TO 140
250 REM --- Puts the hero at its start
260 LET r=FN p(hero,{{hero_sprite}},{{hero_x}},{{hero_y}}): RETURN
270 REM --- Shows the score
280 PRINT AT 0,0; PAPER 0; INK 7;"SCORE ";score;TAB 11;"LIVES ";lives: RETURN
290 REM --- The engine's other commands
300 {{functions}}
320 REM --- Each enemy's sprite, x, y, step across and down, animation and pause
{{cast}}
