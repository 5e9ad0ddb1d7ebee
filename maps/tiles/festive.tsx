<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="festive" tilewidth="64" tileheight="64" tilecount="256" columns="32">
 <image source="festive.png" width="2048" height="512" />
 <tile id="0" type="low cover">
  <properties>
   <property name="stamp" value="stage" />
   <property name="stamp columns" type="int" value="8" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="low cover" />
 <tile id="2" type="low cover" />
 <tile id="3" type="low cover" />
 <tile id="4" type="low cover" />
 <tile id="5" type="low cover" />
 <tile id="6" type="low cover" />
 <tile id="7" type="low cover" />
 <tile id="9">
  <properties>
   <property name="stamp" value="dais" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="stamp" value="red pavilion" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="wall" />
 <tile id="17" type="wall" />
 <tile id="19" type="wall">
  <properties>
   <property name="stamp" value="blue pavilion" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="wall" />
 <tile id="21" type="wall" />
 <tile id="23">
  <properties>
   <property name="stamp" value="bunting" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="bunting upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="28" type="low cover">
  <properties>
   <property name="stamp" value="high table" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="29" type="low cover" />
 <tile id="30" type="low cover" />
 <tile id="31" type="low cover" />
 <tile id="47" type="wall" />
 <tile id="48" type="wall" />
 <tile id="49" type="wall" />
 <tile id="51" type="wall" />
 <tile id="52" type="wall" />
 <tile id="53" type="wall" />
 <tile id="55" type="low cover">
  <properties>
   <property name="stamp" value="rockets" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="56" type="low cover" />
 <tile id="57" type="low cover">
  <properties>
   <property name="stamp" value="barricade upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="stamp" value="washing upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="60" type="low cover">
  <properties>
   <property name="stamp" value="barricade" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="61" type="low cover" />
 <tile id="62" type="low cover" />
 <tile id="79" type="wall" />
 <tile id="80" type="wall" />
 <tile id="81" type="wall" />
 <tile id="83" type="wall" />
 <tile id="84" type="wall" />
 <tile id="85" type="wall" />
 <tile id="89" type="low cover" />
 <tile id="92">
  <properties>
   <property name="stamp" value="washing" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="121" type="low cover" />
</tileset>
